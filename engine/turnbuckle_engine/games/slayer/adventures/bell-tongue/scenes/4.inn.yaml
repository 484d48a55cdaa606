name: {en: The Dry Feet Inn, es: La posada Pies Secos}
ready: teahouse
story:
  painting: inn
  text:
    en: >-
      The highest inn in the valley is full, and nobody is drinking. Upstairs, someone is counting
      coins. He has been counting for a very long time.
    es: >-
      La posada más alta del valle está llena, y nadie bebe. Arriba, alguien cuenta monedas. Lleva
      muchísimo rato contando.
  cast:
    - {id: mei, name: {en: Little Mei, es: La pequeña Mei}, face: 5766017}
    - {id: host, name: {en: Innkeeper Pang, es: El posadero Pang}, face: 128767215}
