name: {en: The print shop, es: La imprenta}
story:
  picture: print-shop
  text:
    en: >-
      Midnight is no hour for printing, but the press is thumping like a heart. Your own masks hang
      from the drying line. The printer sees you, and leans on a stack of paper as if by chance.
    es: >-
      No son horas de imprimir, pero la prensa retumba como un corazón. Del tendedero cuelgan
      carteles con las máscaras de ustedes. El impresor los ve y se recarga, como si nada, en una
      pila de papel.
  cast:
    - {id: evaristo, name: Don Evaristo, portrait: evaristo}
