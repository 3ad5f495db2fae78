import { describe, expect, test } from 'vitest';
import { checkFleet } from '../../../src/fleet/evaluate';
import { figuresOf, game, read, shipBuilder } from './ships';
import { FLEETS, STARTER_SHIPS } from './starter-ships';

describe.each(FLEETS)('$name', (fleet) => {
  const { entries, findings } = checkFleet(game, fleet);

  test('is legal, and uses all its mass', () => {
    const all = [...findings, ...entries.flatMap(({ evaluation }) => evaluation.findings)];
    expect(all).toEqual([]);
  });

  test('comes back from ftShipBuilder with its names, figures and loads', async () => {
    const { fleets, notes } = await read(JSON.parse(shipBuilder.writeFleet(fleet.name, entries).text));
    const summary = (name, className, spec) => {
      const loads = game.evaluate(spec).holders.map(({ load }) => JSON.stringify(Object.entries(load).sort()));
      return [name, className, spec.blueprint.race, figuresOf(spec), loads.sort(), spec.blueprint.customSystems];
    };
    expect(fleets[0].ships.map(({ name, design }) => summary(name, design.name, design))).toEqual(
      entries.map((entry) => summary(entry.name, entry.className, entry)),
    );
    expect(notes).toEqual([]);
  });
});

test('there are at least forty designs, of every class, race, edition and house system', () => {
  const across = (valuesOf) => [...new Set(STARTER_SHIPS.flatMap(valuesOf))];
  const includes = (words) => expect.arrayContaining(words.split(' '));
  expect(across(({ designId }) => designId).length).toBeGreaterThanOrEqual(40);
  expect(across(({ evaluation }) => evaluation.details.code)).toEqual(
    includes('SC CT FF DD DH CL CE CA BC BB BDN DN SDN CVE CVL CVH'),
  );
  expect(across(({ blueprint }) => [blueprint.race, blueprint.edition])).toEqual(
    includes('human kravak phalon savasku continuum fleet-book second'),
  );
  expect(across(({ blueprint }) => blueprint.parts.map(({ kind }) => kind))).toEqual(
    includes('missileLauncher bioTorpedo sensors ecm custom'),
  );
  expect(across(({ evaluation }) => evaluation.holders.flatMap(({ load }) => Object.keys(load)))).toEqual(
    includes('standardMissile ecmMissile defenceMine seekerKiller graviticMine sunBomb dronePod'),
  );
});
