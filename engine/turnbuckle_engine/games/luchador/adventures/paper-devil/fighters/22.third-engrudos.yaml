side: Los Engrudos
scene: street
min_heroes: 3
count: 2
squad: engrudos
portrait: engrudo
at:
  - {x: 37, y: 26}
  - {x: 27, y: 13}
character:
  name: Engrudo
  sheet:
    stats: {strength: 13, agility: 13, conditioning: 11, presence: 9, wits: 10, determination: 10}
    skills: {strike: 1, tackle: 0, armed: 1, grab: 1, hold: 0}
