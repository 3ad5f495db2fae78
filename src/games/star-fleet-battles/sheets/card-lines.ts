import { plural } from '../../../core/words';
import { FITTINGS, MOST, POSITIONS_IN_A_SPACE } from '../house-rules/asm/tables';
import type { Rules } from '../schema';

/** Something in a fleet that calls for a line on its reference card. */
export type Need =
  | 'asm'
  | 'ship-launch'
  | 'launcher'
  | 'x-asm'
  | 'x-launcher'
  | 'x-armor'
  | 'bomb'
  | 'scatter-pack'
  | 'starburst'
  | 'shatterstar'
  | 'x-starburst'
  | 'positions'
  | 'deck-crews'
  | 'packs'
  | 'chaff'
  | 'ew'
  | 'armor'
  | 'fighter'
  | 'x-fighter'
  | 'mech-link'
  | 'orion'
  | 'scout'
  | 'cargo'
  | 'nebula'
  | 'surprise'
  | 'energy-in-missile'
  | 'energy-in-launcher'
  | 'no-drones'
  | 'drones'
  | 'no-crippling'
  | 'crippling'
  | 'fast'
  | 'reinforced'
  | 'gunsight'
  | 'pseudo'
  | 'plasma-bomb';

export interface CardLine {
  topic: string;
  rule: string;
  text: string | ((rules: Rules) => string);
  need: Need;
  /** Its words if only fighters launch ASMs: those have no launcher (FD?.72) and no load (FD?.74). */
  forFighters?: string;
}

const topic = (
  title: string,
  lines: [rule: string, need: Need, text: CardLine['text'], forFighters?: string][],
): CardLine[] => lines.map(([rule, need, text, forFighters]) => ({ topic: title, rule, need, text, forFighters }));

/** Every rule of the ASM and plasma texts that matters in play, restated after a lead-in that the card sets in bold. */
// prettier-ignore
export const CARD_LINES: readonly CardLine[] = [
  ...topic('ASM: priming and launch', [
    ['FD?.11', 'asm', 'Launcher: an ASM is a seeking weapon. Each launcher has one fixed 180° arc and its own ammunition.', 'Type: an ASM is a seeking weapon.'],
    ['FD?.111', 'asm', 'Not a drone: it follows drone rules only where one says so, and takes no drone modules.'],
    ['FD?.14', 'asm', 'Fire control: active with a lock-on, or passive (D19.0).'],
    ['FD?.141', 'asm', 'Ballistic launch: allowed (F4.0).'],
    ['FD?.142', 'asm', 'Wild and tame boar: not allowed.'],
    ['FD?.21', 'asm', 'Speed: priming energy, from any source, buys speed, less 1 for each position filled; 32 is the most. You may set it slower; spare energy is lost.', 'Speed: priming energy, from any source, buys speed; 32 is the most. You may set it slower; spare energy is lost.'],
    ['XFD?.21', 'x-asm', 'An X-ASM: it keeps spare energy, for breaking tractors.'],
    ['FD?.21', 'energy-in-missile', 'When to prime: only a missile that is in the launcher and ready to fire can be primed.'],
    ['FD?.21a', 'energy-in-launcher', 'When to prime: the launcher keeps the energy, so it can be primed on any turn, even while it reloads.'],
    ['FD?.211', 'ship-launch', 'Reserve power: it may prime (H7.0), but only on the impulse of launch.'],
    ['FD?.212', 'asm', 'Timing: the power goes in on the impulse of launch; under D22.0 it is instantaneous (D22.12).'],
    ['FD?.213', 'launcher', 'Holding: pay half the priming energy, rounded up, at the start of the turn. Pay less and you keep twice what you paid; pay more and the rest is added.'],
    ['XFD?.213', 'x-launcher', 'Holding an X-ASM: a third, rounded up. Pay less and you keep three times what you paid.'],
    ['FD?.22', 'asm', 'Stage: Launch Seeking Weapons, on any impulse.'],
    ['FD?.221', 'asm', 'Launch: the target must be in the launcher’s arc. Write it down, and put the counter on the launching unit.', 'Launch: write down the target, and put the counter on the fighter.'],
    ['FD?.223', 'launcher', 'Reloading: a launcher reloads by itself on the turn after it fires, so it fires every other turn. To delay a reload, write that down.'],
    ['XFD?.223', 'x-launcher', 'Reloading an X-launcher: it holds two, and reloads two in one turn once empty. You may top it up from one, but it cannot fire on that turn.'],
    ['FD?.224', 'no-drones', 'Drones: a launcher cannot load or fire drones.'],
    ['FD?.224a', 'drones', 'Drones: a launcher fires two-space drones at the ASM’s rate and in its arc, for no energy.'],
    ['FD?.23', 'asm', 'Records: track each missile separately, whether in a launcher, in storage or in the shuttle bay.'],
    ['FD?.24', 'asm', 'Targets: any unit but a plasma torpedo or a friend (D1.5).'],
    ['FD?.43', 'surprise', 'Surprise: the launchers start empty, and cannot be loaded until the ship is activated.'],
    ['FD?.45', 'asm', 'Erratic maneuvers: chosen at launch, they cost 6 speed, so 26 is the most.'],
    ['XFD?.45', 'x-asm', 'An erratic X-ASM: it still reaches 32, if you pay for the 6 more.'],
    ['FD?.532', 'orion', ({ launchersFireDrones }) => `Orions: ASMs do not count toward the Orion limit of three racks a turn${launchersFireDrones ? '; drones from an ASM launcher do' : ''}.`],
    ['FD?.55', 'scout', 'Scouts: each launch blinds one scout channel.'],
  ]),
  ...topic('ASM: packs and loading', [
    ['FD?.65', 'positions', `Positions: a pack or an ADD round takes ${FITTINGS.add.positions}, a pod ${FITTINGS.pod.positions}, and a drone ${POSITIONS_IN_A_SPACE} for each space. The frame sets the limit.`],
    ['FD?.651', 'chaff', 'Chaff: as a fighter’s (D11.0). At launch, record when it is to drop.'],
    ['FD?.6511', 'chaff', 'No chaff: on a missile with drones, ADDs or a targeting pack.'],
    ['FD?.6512', 'chaff', 'Up to six conditions: so many size class 7 units (friends too) within a radius, a delay between drops, one about to hit it, or a change at some range from its target.'],
    ['FD?.6512', 'chaff', 'After chaff: it cannot switch targets for 8 impulses.'],
    ['FD?.652', 'ew', `EW: at most ${MOST.ew} packs on a missile. Each gives 1 ECM or 1 ECCM, fixed at launch.`],
    ['FD?.653', 'armor', `Armor: at most ${MOST.armor} packs on a missile. Each absorbs 2 damage.`],
    ['XFD?.653', 'x-armor', `Armor on an X-ASM: at most ${MOST.armor} packs. Each absorbs 3 damage.`],
    ['FD?.6534', 'starburst', 'Targeting pack: ADD rounds need one on their missile.'],
    ['FD?.655', 'packs', 'Loading: two packs a turn for each launcher, only onto missiles in storage. No deck crew is needed, and one may load drones meanwhile.'],
    ['FD?.655', 'deck-crews', ({ deckCrewRate }) => `Deck crews: each loads ${plural(deckCrewRate, 'space')} (${plural(deckCrewRate * POSITIONS_IN_A_SPACE, 'position')}) of drones, ADDs or pods a turn. The text gives no rate, so this one is from the fleet’s rules.`],
  ]),
  ...topic('ASM: in flight', [
    ['FD?.25', 'asm', 'Range: unlimited. It destroys itself after 100 turns unless set to run longer.'],
    ['FD?.31', 'asm', 'Impact: it explodes on entering its target’s hex. The facing shield or PA panel takes the warhead, and the rest is internal.'],
    ['FD?.61', 'bomb', 'Bomb: it goes off as a mine does.'],
    ['FD?.311', 'bomb', 'Stand-off: at launch a bomb may be set to burst at range 1, or at −1 (the hex beyond the target).'],
    ['FD?.32', 'asm', 'Tracking: 360°, once launched.'],
    ['FD?.33', 'asm', 'Decoys: wild weasels (J3.0) and wild SWACs (J9.2) draw it off.'],
    ['FD?.331', 'asm', 'Not decoys: chaff (D11.0) and scout channels (G24.23).'],
    ['FD?.34', 'asm', 'Seeker: it has active terminal guidance and 3 ECCM.'],
    ['FD?.341', 'asm', 'Guidance: guide it, hand it to an ally (F3.5), or let go and it guides itself. Its guide can order a harmless self-destruct, but cannot make it inert.'],
    ['FD?.342', 'asm', 'New target: a guiding ship may switch it to a target in its FA arc, 8 or more impulses after launch or the last switch. It always follows its target’s unvoided weasel.'],
    ['FD?.44', 'asm', 'Escort: an ECM drone can escort it.'],
    ['FD?.56', 'asm', 'Mines: it can sweep them.'],
    ['FD?.51', 'nebula', 'Nebula: it must be guided, and takes 1/2 phaser damage each impulse. Drones, ADDs and chaff on it do nothing but slow it.'],
  ]),
  ...topic('ASM: stopping one', [
    ['FD?.26', 'asm', 'Direct fire: any weapon may fire at it, without the penalty of FD1.52.'],
    ['FD?.261', 'asm', 'Small target: as a drone (E1.7).'],
    ['FD?.262', 'asm', 'Anti-drone fire: type-VI drones, ADDs and MCIDS damage it as a shuttle; an MCIDS “crippled” result is 15 points.'],
    ['FD?.27', 'no-crippling', 'Destruction: the 25th point of damage, after any armor. Less has no effect.'],
    ['FD?.27a', 'crippling', 'Destruction: the 25th point of damage, after any armor.'],
    ['XFD?.27', 'x-asm', 'Destruction of an X-ASM: the 40th point.'],
    ['FD?.27a', 'crippling', 'Crippling: with under 10 points left it sheds drones, ADDs and pods but not packs, and an explosive warhead (not a bomb) is halved, rounding down.'],
    ['FD?.57', 'asm', 'Tractors: its priming energy is negative tractor. What it spends to break a beam is gone, so work out its speed again; with none left it is inert.'],
    ['FD?.52', 'asm', 'Anchored web: one of strength 1 or more stops it and makes it inert, unless its target is in that hex.'],
    ['FD?.521', 'asm', 'Freestanding web: it is held until it has spent the web’s strength in movement. If that web is then anchored, it goes inert.'],
    ['FD?.523', 'asm', 'Web fist: its usual damage, and no more.'],
    ['FD?.42', 'asm', 'Size: class 7; told from others of that class at intelligence level M.'],
    ['FD?.46', 'asm', 'Labs: identify it as you would a drone, to learn frame, warhead, damage left, energy, and how many packs, pods and drones it has (ADDs count as drones). Each further success reveals one random drone.'],
  ]),
  ...topic('ASM: inert missiles', [
    ['FD?.35', 'asm', 'Inert: it stays in its hex, and loses its energy and everything that it carried.'],
    ['FD?.351', 'asm', 'Causes: each of the following makes it inert.'],
    ['FD?.3511', 'asm', 'Lock-on: it loses it. Merely releasing the missile does not do that.'],
    ['FD?.3512', 'asm', 'Terrain: it hides the target and breaks the lock-on. A planet never becomes the target.'],
    ['FD?.352', 'asm', 'Friendly fire: any, hit or miss.'],
    ['FD?.353', 'asm', 'Web: it runs into an anchored, powered one.'],
    ['FD?.354', 'asm', 'No target: its target is destroyed when it is not free to switch.'],
    ['FD?.355', 'asm', 'Bad switch: it is switched to a target outside its FA arc.'],
    ['FD?.356', 'asm', 'No energy: it is launched with none. With some, but too little for its load, it waits at speed 0.'],
  ]),
  ...topic('ASM: recovery and repair', [
    ['FD?.36', 'asm', 'Recovery: a ship of its own empire can tractor an inert ASM aboard, as it would an inert seeking shuttle.'],
    ['FD?.361', 'asm', 'Defusing: on any other ship it explodes 32 impulses later. One deck crew may spend 1/2 action to roll, with 1-3 safe, 4-6 still live, and 7+ exploding now. A blast takes the bay first, then is a nondirectional internal volley. Thrown out, it still hits a ship in its hex.'],
    ['FD?.3611', 'asm', 'Defusing roll: outstanding crew −1, poor +1. A legendary science, engineering or weapons officer (or captain as one) gives −1 or a separate roll; a legendary marine major, a separate roll at +1.'],
    ['FD?.362', 'asm', 'Missile repair: as a shuttle, in an empty, undestroyed shuttle box. It can start a chain reaction (D12.0) there.'],
    ['FD?.363', 'asm', 'Stowing: moving it from the bay to storage is one deck crew action.'],
    ['FD?.12', 'launcher', 'Launcher damage: it is lost on a “torpedo” hit.'],
    ['FD?.41', 'launcher', 'Launcher repair: 10 points, and never hasty.'],
    ['FD?.54', 'cargo', 'Cargo: ASMs there are explosive ordnance.'],
  ]),
  ...topic('ASM: scatter-packs and Starbursts', [
    ['FD?.63', 'scatter-pack', 'Scatter-pack: an ASM with drones acts as one until it releases them, and as a plain ASM after.'],
    ['FD?.631', 'scatter-pack', 'Release: it may then switch targets if it is free to. With no target left it goes inert.'],
    ['FD?.632', 'scatter-pack', 'Early impact: if it hits before release, only its own warhead counts. Drones make it no tougher.'],
    ['FD?.633', 'scatter-pack', 'Labs: an identification (G4.2) shows that it is a scatter-pack.'],
    ['FD?.635', 'scatter-pack', 'Scatter-pack control: two channels. Record its target and the drones’ targeting.'],
    ['FD?.641', 'starburst', 'Starburst control: two channels. Record its target and trigger.'],
    ['FD?.642', 'starburst', 'Trigger: a set number of size class 5 to 7 units, friend or foe, in its FA arc at range 1 to 3. Any class may be left out.'],
    ['FD?.643', 'starburst', 'Priority: its ADDs choose targets as a starfish drone’s do.'],
    ['FD?.644', 'shatterstar', 'Shatterstar: three channels. Its drones go with the ADDs, then pick from anything in its FA arc, with size limits of their own.'],
    ['FD?.645', 'starburst', 'Delay: it cannot fire its ADDs in the first 8 impulses after launch.'],
    ['FD?.646', 'starburst', 'Loading: deck crews load the ADD rounds.'],
    ['XFD?.64', 'x-starburst', 'X-Starburst: phaser pods fire as phaser-3s with the ADDs, under the same settings. It also fires at plasma torpedoes.'],
  ]),
  ...topic('ASM: fighters', [
    ['FD?.71', 'fighter', 'Load: a fighter with the special mount carries one ASM, at −2 to its dogfight rating.'],
    ['FD?.72', 'fighter', 'Booster pack: needed to launch, and charged by the carrier with up to 3 energy. The fighter is no faster for it, but still takes double damage. The launch uses it up.'],
    ['XFD?.72', 'x-fighter', 'X-fighters: the booster pack takes up to 4 energy.'],
    ['FD?.73', 'fighter', 'Guidance: the fighter guides it at one target. Only a ship that takes control can switch targets.'],
    ['FD?.74', 'fighter', 'Frames: light or standard only, explosive or bomb. The missile carries no drones, pods or packs, though its fighter may.'],
    ['FD?.75', 'fighter', 'Arming: loading a fighter or a ready rack is four deck crew actions.'],
  ]),
  ...topic('ASM: mech links', [
    ['G?.12', 'mech-link', 'Tractor: with an ASM on its link it works only as negative tractor, and not at all on the turn of launch or within 8 impulses of it.'],
    ['G?.121', 'mech-link', 'Launch: otherwise a link is a launcher with one shot.'],
    ['G?.122', 'mech-link', 'Energy: mark it beforehand as launch or negative tractor. You may allocate both, but use only one in a turn.'],
    ['G?.131', 'mech-link', 'Reloading: a link cannot be reloaded in a scenario, though a base can load one that was never loaded.'],
    ['G?.133', 'mech-link', 'Damage: a tractor hit takes the link and its ASM. Repairing the tractor restores neither.'],
    ['G?.21', 'mech-link', 'Holding: priming energy cannot be held on a link.'],
  ]),
  ...topic('Plasma options', [
    ['FPTW1.0', 'fast', 'Fast plasma: speed 64. It moves one hex before anything else, with any hit resolved at once, and one after its target.'],
    ['FPTW1.0', 'fast', 'Changing speed: a fast load cannot be made normal. A normal one can be made fast by reserve power or rolling delay.'],
    ['FPTW1.0', 'fast', 'Fast F: 2 to hold in a larger launcher. Its accelerated arming is 3 + 3, then 3 from reserve power.'],
    ['FPTW1.0', 'reinforced', 'Reinforced plasma: it loses 1 point for every 3 of phaser damage. Its last arming turn costs 1 more, or 2 if enveloping or shotgun.'],
    ['FPTW1.0', 'gunsight', 'Gunsight: bolts use its table. Each use burns it out on one roll in three, and that launcher then fires no bolts for 128 impulses (4 turns).'],
    ['FPTW1.0', 'gunsight', 'Backup gunsight: 192 impulses (6 turns) to fit.'],
    ['FPTW1.0', 'pseudo', 'Adjustable pseudo-torpedo: set beforehand to pass as a normal, downloaded, enveloping or shotgun load. The launcher still has only one.'],
    ['FPTW1.0', 'plasma-bomb', 'Plasma bomb: it flies ballistically to a chosen hex, where every unit takes the damage in the bomb’s row, which is half the normal warhead. Its third arming turn costs double.'],
    ['FPTW1.0', 'plasma-bomb', 'Stopping a bomb: a SWACS can draw it off, but a wild weasel cannot. Phaser fire comes off the damage in its row, and it can be outrun.'],
  ]),
];
