side: {en: Heroes, es: Héroes}
offered: true
benched: true
character:
  name: {en: Brother Turnip, es: Hermano Nabo}
  insight: 3
  sheet:
    look: 9
    power: 3
    quickness: 3
    chi: 1
    techniques: {punch: 3, wrestle: 2, block: 2}
    combos:
      - [punch, hook, uppercut]
      - [wrestle, throw]
      - [jab, punch, hook]
    renamed:
      uppercut: {en: Pulling the Turnip, es: Arrancar el nabo}
    traits:
      - {en: Expelled from three temples, es: Expulsado de tres templos}
      - {en: Always hungry, es: Siempre tiene hambre}
      - {en: Children and animals trust him, es: Niños y animales confían en él}
    signature: {en: He apologises in advance, es: Pide perdón por adelantado}
