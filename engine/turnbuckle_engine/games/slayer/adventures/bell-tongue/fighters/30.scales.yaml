side: {en: Villains, es: Villanos}
scene: tower
min_heroes: 4
at: [{x: 31, y: 22}]
character:
  name: {en: Dragon's Scales, es: Escamas del Dragón}
  npc: true
  members: 4
  sheet:
    look: 6
    star_power: 1
    power: 2
    quickness: 3
    chi: 1
    techniques: {kick: 3, punch: 2}
