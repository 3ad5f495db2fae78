import { specOf, type Spec } from '../schema';

/** A legal hull with room to arm. */
export function newSpec(): Spec {
  return specOf({
    typeCode: 'ES',
    role: 'Escort',
    techLevel: 13,
    tons: 2_000,
    configuration: 1,
    jump: 2,
    maneuver: 4,
    powerPlant: 5,
    fuel: { parsecs: 2, days: 28, scoops: true, purifier: true },
    computer: '7',
  });
}
