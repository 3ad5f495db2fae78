/** The house rule's own headings. */
export const HEADINGS = {
  ready: 'Magazines: rates of fire',
  magazines: 'Magazines',
  reloading: 'Magazines: reloading',
  cargo: 'Magazines: ordnance as cargo',
  bombardment: 'Magazines: orbital bombardment',
  costs: 'Magazines: ordnance costs',
};

/** How the house rule is read where it is silent. */
export const READINGS = {
  size: 'A magazine may be any multiple of 0.01 ton, and holds whole rounds.',
  fixed: 'A fixed magazine fixes its tonnage for each kind of round. Which warheads fill it is a choice of loadout.',
  turns:
    'Turns of fire assume that every launcher fires, bearing or not. Ready rounds count; bombardment missiles never count in space combat.',
  surrender: 'Ready rounds count toward the six turns of bombardment.',
  cargo: "Rounds in cargo give no turns of fire unless the referee's switch is on.",
  price: "Ordnance is never part of a ship's price or of a tournament budget.",
  nuclear: "A nuclear missile is priced at the ship's tech level, unless you choose the older sort.",
};
