side: {en: The Paper Troupe, es: Los de Cartón}
scene: lair
min_heroes: 4
portrait: giantess
at:
  - {x: 36, y: 28}
character:
  name: La Mojiganga
  sheet:
    stats: {strength: 19, agility: 16, conditioning: 16, presence: 12, wits: 10, determination: 12}
    skills: {strike: 2, throw: 1, tackle: 1, grab: 1, hold: 0, slam: 1}
    traits: [flammable]
