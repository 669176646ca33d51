/** The colours of cells, from 1. scene.css gives each a pattern too, for those who see fewer. */
export const COLOURS = [
  "green",
  "purple",
  "orange",
  "red",
  "blue",
  "yellow",
  "grey",
  "pink",
  "teal",
];
