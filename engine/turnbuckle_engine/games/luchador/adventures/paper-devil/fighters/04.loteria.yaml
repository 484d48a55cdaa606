side: Los Visitantes
offered: true
benched: true
character:
  name: Madame Lotería
  heat: 4
  sheet:
    stats: {strength: 14, agility: 15, conditioning: 15, presence: 17, wits: 14, determination: 14}
    skills: {strike: 3, throw: 1, tackle: 0, armed: 1, grab: 0, hold: 0, slam: 0, drop: 1, promo: 3, trick: 1}
    mask: {pattern: sun, base: "#5b2f86", trim: "#ffc629", accent: "#ff7ab0"}
    style: gimmico
    fame: 9
    quote:
      en: I have seen your card, darling.
      es: Ya salió tu carta, corazón.
    signatures:
      - {name: Tabla Llena, attack: strike, flourishes: [posing], landed: true, bought: true}
    extras:
      - {kind: knowledge, name: {en: Folklore, es: Tradiciones}, expertise: 1}
