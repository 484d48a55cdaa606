side: Los Zopilotes
scene: match
min_heroes: 4
secret: true
at:
  - {x: 32, y: 27}
character:
  name: Tía Zopilota
  sheet:
    stats: {strength: 17, agility: 16, conditioning: 15, presence: 10, wits: 12, determination: 13}
    skills: {strike: 2, throw: 1, tackle: 2, grab: 2, hold: 1, slam: 2}
    mask: {pattern: fangs, base: "#34303f", trim: "#e9e4d6", accent: "#dc2f2f"}
    traits: [flammable]
