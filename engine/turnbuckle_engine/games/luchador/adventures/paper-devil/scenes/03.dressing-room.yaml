name: {en: The dressing room, es: El vestidor}
story:
  picture: dressing-room
  text:
    en: >-
      What is left of your opponent sits on the doctor's table. It weighs about as much as a kite.
      Cane for ribs, old posters for skin, and not a man inside. So where are the real Zopilotes?
    es: >-
      Lo que queda de su rival está sobre la mesa de la doctora. Pesa lo que una piñata vacía.
      Costillas de carrizo, piel de carteles viejos y nadie adentro. Entonces, ¿dónde están los
      verdaderos Zopilotes?
  cast:
    - {id: tomasa, name: Doctora Tomasa, portrait: tomasa}
