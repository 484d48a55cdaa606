side: {en: The Paper Troupe, es: Los de Cartón}
scene: lair
secret: true
portrait: devil-face
at:
  - {x: 32, y: 22}
character:
  name: {en: The Paper Devil, es: El Diablo de Cartón}
  temperament: brute
  sheet:
    stats: {strength: 21, agility: 16, conditioning: 21, presence: 15, wits: 13, determination: 16}
    skills: {strike: 3, throw: 2, tackle: 1, grab: 2, hold: 1, slam: 2, intimidate: 0}
    traits: [immune_to_pain, terrifying, flammable]
    powers:
      - name: {en: Gale of grudges, es: Ventarrón de rencores}
        rating: 17
        resisted_by: determination
        cost: 2
        effect: damage
        amount: 9
        range: 15
