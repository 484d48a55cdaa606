side: Los Zopilotes
scene: match
hidden: true
secret: true
portrait: referee
at:
  - {x: 25, y: 12}
character:
  name: {en: The referee, es: El réferi}
  sheet:
    stats: {strength: 10, agility: 12, conditioning: 9, presence: 8, wits: 10, determination: 8}
    skills: {strike: 0, armed: 0, grab: 0}
    traits: [flammable]
