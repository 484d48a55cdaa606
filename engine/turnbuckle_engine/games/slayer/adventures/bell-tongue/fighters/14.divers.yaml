side: {en: Villains, es: Villanos}
scene: ferry
min_heroes: 4
hidden: true
at: [{x: 40, y: 22}]
character:
  name: {en: Reed Divers, es: Buzos del Juncal}
  npc: true
  members: 5
  sheet:
    look: 6
    star_power: 0
    power: 2
    quickness: 2
    chi: 1
    techniques: {punch: 2, kick: 2}
