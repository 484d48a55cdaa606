name: La Tercera Caída
story:
  picture: cantina
  text:
    en: >-
      The jukebox is playing something about betrayal. Half the cantina wants its bets back from a
      woman with a notebook. At the farthest table, a purple suit is trying to hide behind a menu.
    es: >-
      La rocola toca algo sobre una traición. Media cantina le reclama sus apuestas a una mujer con
      una libreta. En la mesa del fondo, un traje morado intenta esconderse detrás de la carta.
  cast:
    - {id: momios, name: La Güera Momios, portrait: momios}
    - {id: barragan, name: Licenciado Barragán, portrait: barragan}
