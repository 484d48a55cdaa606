name: {en: The road up the gorge, es: El camino del desfiladero}
story:
  picture: road
  text:
    en: >-
      Morning. Far above, small as a seed, is the bell tower. Every wall on the way has a fresh
      poster on it, and the paste is still wet. Where does our story find you next?
    es: >-
      Amanece. Muy arriba, pequeña como una semilla, se ve la torre de la campana. En cada muro del
      camino hay un cartel nuevo, con el engrudo todavía fresco. ¿Dónde los encuentra ahora la historia?
  cast:
    - {id: mei, name: {en: Little Mei, es: La pequeña Mei}, face: 5766017}
    - {id: runner, name: {en: A courier, es: Un mensajero}, face: 2910214, hidden: true}
