export { expect } from '@playwright/test';
export { PAGE_FOLDER, PLAY, test, watchForFaults } from './fixtures';
export { chooseFiles, dropFiles, expectAccessible, openFiles, pdfPages, savedFile } from './helpers';
export { designShip, libraryRow, nameField, rename, runCommand } from './library';
export { launchWithProfile } from './profile';
