export { byKindAndCost, KindIcon, kindClass, kindIcon, kindName, kindPlural, type PieceFacts } from "./kinds";
export { PieceCard } from "./piece-card";
export { PieceSheet, rarityName } from "./piece-sheet";
export { describeUnit, totalOf, UnitCard } from "./unit-card";
