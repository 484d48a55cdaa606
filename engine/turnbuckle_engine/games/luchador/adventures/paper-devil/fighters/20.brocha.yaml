side: Los Engrudos
scene: street
portrait: brocha
at:
  - {x: 41, y: 14}
character:
  name: La Brocha
  sheet:
    stats: {strength: 16, agility: 15, conditioning: 16, presence: 12, wits: 12, determination: 13}
    skills: {strike: 2, tackle: 1, armed: 2, grab: 0, intimidate: 1}
    weapons:
      - {name: {en: Long brush, es: Brocha de mango}, difficulty: 1, damage: 3}
