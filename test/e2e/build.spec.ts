import { readdirSync, readFileSync } from 'node:fs';
import { GAME_IDS } from '../../src/games/catalogue';
import { expect, test } from './support';

// What games share falls into the first game's chunk, unless `tooling/chunks.ts` gives it another.
for (const folder of ['out/renderer/assets', 'out/cli']) {
  test(`no game in ${folder} loads another`, () => {
    const gameOf = (name) => GAME_IDS.find((game) => name.match(`^${game}-.{8}\\.js$`));
    const chunks = readdirSync(folder).filter(gameOf);
    expect(new Set(chunks.map(gameOf))).toEqual(new Set(GAME_IDS));
    for (const chunk of chunks) {
      const code = readFileSync(`${folder}/${chunk}`, 'utf8');
      expect(chunks.filter((other) => gameOf(other) !== gameOf(chunk) && code.includes(other))).toEqual([]);
    }
  });
}
