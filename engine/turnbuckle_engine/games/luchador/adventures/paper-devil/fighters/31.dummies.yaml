side: {en: The Paper Troupe, es: Los de Cartón}
scene: lair
count: 1
squad: dummies
portrait: dummy-face
at:
  - {x: 24, y: 17}
character:
  name: {en: Dummy, es: Monigote}
  sheet:
    stats: {strength: 15, agility: 15, conditioning: 13, presence: 8, wits: 10, determination: 11}
    skills: {strike: 1, tackle: 0, grab: 1, hold: 0}
    traits: [flammable]
