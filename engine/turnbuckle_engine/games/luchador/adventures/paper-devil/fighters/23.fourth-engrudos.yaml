side: Los Engrudos
scene: street
min_heroes: 4
count: 2
squad: engrudos
portrait: engrudo
at:
  - {x: 28, y: 30}
  - {x: 42, y: 22}
character:
  name: Engrudo
  sheet:
    stats: {strength: 13, agility: 13, conditioning: 11, presence: 9, wits: 10, determination: 10}
    skills: {strike: 1, tackle: 0, armed: 1, grab: 1, hold: 0}
