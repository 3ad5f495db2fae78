import { readdirSync, readFileSync } from 'node:fs';
import { GAME_IDS } from '../../src/games/catalogue';
import { expect, test } from './support';

// What games share falls into the first game's chunk, unless `tooling/chunks.ts` gives it another.
for (const folder of ['out/renderer/assets', 'out/cli']) {
  test(`no game in ${folder} loads another`, () => {
    const chunks = GAME_IDS.map((game) => readdirSync(folder).find((name) => name.match(`^${game}-.{8}\\.js$`)));
    for (const chunk of chunks) {
      const code = readFileSync(`${folder}/${chunk}`, 'utf8');
      expect(chunks.filter((other) => other !== chunk && code.includes(other))).toEqual([]);
    }
  });
}
