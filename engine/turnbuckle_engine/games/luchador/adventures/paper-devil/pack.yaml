format: 2
game: luchador
id: paper-devil
edition: 1
title: {en: The Paper Devil, es: El Diablo de Cartón}
about:
  en: >-
    Nobody has beaten Los Zopilotes since winter, and nobody has seen them sweat. Four visiting
    luchadors have until dawn to learn why.
  es: >-
    Nadie les gana a Los Zopilotes desde el invierno, y nadie los ha visto sudar. Cuatro luchadores
    de visita tienen hasta el amanecer para averiguar por qué.
