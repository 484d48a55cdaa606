name: {en: The Tongue of the Bell, es: La lengua de la campana}
story:
  picture: cover
  text:
    en: >-
      Nine villages lie below the Dragon Gate dam. Above it hangs Grandmother, the flood bell.
      When she speaks, ten thousand people drop everything and climb. She has been silent for
      thirty years, and tomorrow night they will all be down by the river, floating lanterns.
    es: >-
      Nueve aldeas viven al pie de la presa del Dragón. En lo alto cuelga la Abuela, la campana de
      las riadas. Cuando habla, diez mil personas lo dejan todo y suben al monte. Lleva treinta años
      callada, y mañana por la noche todos estarán junto al río, soltando faroles.
