name: Arena Candelaria
story:
  picture: marquee
  text:
    en: >-
      Friday night, the last stop of your tour. The street smells of roast corn and gunpowder: at
      dawn the barrio will burn its paper Judas, as it does every year. But first it has come to
      watch you lose.
    es: >-
      Viernes por la noche, última parada de la gira. La calle huele a elote y a pólvora: al
      amanecer el barrio quemará su Judas de cartón, como cada año. Pero antes vino a verlos perder.
  cast:
    - {id: barragan, name: Licenciado Barragán, portrait: barragan}
    - {id: tomasa, name: Doctora Tomasa, portrait: tomasa}
