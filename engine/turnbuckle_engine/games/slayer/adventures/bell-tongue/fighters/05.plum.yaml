side: {en: Heroes, es: Héroes}
offered: true
benched: true
character:
  name: {en: Doctor Plum, es: Doctor Ciruelo}
  insight: 3
  sheet:
    look: 2
    power: 1
    quickness: 3
    chi: 3
    techniques: {punch: 2, block: 2, dim_mak: 3}
    combos:
      - [striking_cobra, paralyzing_strike, enervating_strike]
      - [block, striking_cobra]
      - [jab, striking_cobra]
    renamed:
      striking_cobra: {en: This May Sting, es: Va a doler un poquito}
    traits:
      - {en: Survived the last flood, es: Sobrevivió a la última riada}
      - {en: Diagnoses people in mid-fight, es: Da diagnósticos en plena pelea}
      - {en: Went to school with the Commissioner, es: Fue a la escuela con el Comisario}
    signature: {en: He takes his own pulse, es: Se toma el pulso}
