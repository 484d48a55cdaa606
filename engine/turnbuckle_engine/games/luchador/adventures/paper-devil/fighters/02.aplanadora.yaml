side: Los Visitantes
offered: true
benched: true
character:
  name: La Aplanadora
  heat: 4
  sheet:
    stats: {strength: 18, agility: 12, conditioning: 17, presence: 12, wits: 9, determination: 15}
    skills: {strike: 2, throw: 0, tackle: 1, armed: 0, grab: 2, hold: 0, slam: 3, drop: 0, intimidate: 2}
    mask: {pattern: flames, base: "#ffc629", trim: "#2b2b33", accent: "#dc2f2f"}
    style: bruiser
    fame: 5
    quote:
      en: Road works ahead.
      es: Disculpe las molestias.
    signatures:
      - {name: Obra Pública, attack: slam, landed: true, bought: true}
    extras:
      - {kind: craft, name: {en: Building, es: Albañilería}, expertise: 1}
