name: {en: The paper workshop, es: La cartonería}
story:
  picture: workshop
  text:
    en: >-
      Skulls dry on the shelves and little devils turn on their strings. An old woman is pasting
      tomorrow's Judas, and does not look up. Somewhere under the bench, somebody sniffs.
    es: >-
      Hay calaveras secándose en las repisas y diablitos que giran en sus hilos. Una anciana
      empapela el Judas de mañana sin levantar la vista. Debajo de la mesa, alguien se sorbe los
      mocos.
  cast:
    - {id: remedios, name: Doña Remedios, portrait: remedios}
    - {id: chispa, name: Chispa, portrait: chispa, hidden: true}
