side: Los Visitantes
scene: lair
npc: true
hidden: true
benched: true
portrait: mayor
at:
  - {x: 24, y: 35}
character:
  name: {en: The real Zopilote, es: El Zopilote de verdad}
  sheet:
    stats: {strength: 13, agility: 11, conditioning: 10, presence: 12, wits: 10, determination: 13}
    skills: {strike: 1, tackle: 0, grab: 1, slam: 1}
