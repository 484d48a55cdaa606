name: {en: Dawn, es: El amanecer}
story:
  picture: dawn
  text:
    en: >-
      The bells begin. The whole barrio is in the square, in shawls and slippers, and last year's
      Judas hangs over it at last. He moves only his eyes. Doña Remedios holds out the matches to
      you.
    es: >-
      Empiezan las campanas. Todo el barrio está en la plaza, de rebozo y pantuflas, y el Judas del
      año pasado por fin cuelga en lo alto. Solo mueve los ojos. Doña Remedios les tiende los
      cerillos.
  cast:
    - {id: remedios, name: Doña Remedios, portrait: remedios}
    - {id: chispa, name: Chispa, portrait: chispa}
    - {id: mayor, name: Zopilote Mayor, portrait: mayor}
