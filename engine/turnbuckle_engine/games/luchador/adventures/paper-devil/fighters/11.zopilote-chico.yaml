side: Los Zopilotes
scene: match
secret: true
at:
  - {x: 31, y: 22.5}
character:
  name: Zopilote Chico
  sheet:
    stats: {strength: 15, agility: 15, conditioning: 14, presence: 10, wits: 12, determination: 13}
    skills: {strike: 2, throw: 1, tackle: 2, grab: 2, hold: 1, slam: 2}
    mask: {pattern: fangs, base: "#34303f", trim: "#e9e4d6", accent: "#dc2f2f"}
    traits: [flammable]
