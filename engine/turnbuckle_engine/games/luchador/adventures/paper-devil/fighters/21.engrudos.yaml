side: Los Engrudos
scene: street
count: 3
squad: engrudos
portrait: engrudo
at:
  - {x: 32, y: 17}
  - {x: 32, y: 23}
  - {x: 37, y: 20}
character:
  name: Engrudo
  sheet:
    stats: {strength: 13, agility: 13, conditioning: 11, presence: 9, wits: 10, determination: 10}
    skills: {strike: 1, tackle: 0, armed: 1, grab: 1, hold: 0}
