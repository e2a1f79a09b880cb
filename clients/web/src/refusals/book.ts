import { isolate } from "../i18n";
import { explain, type Params, refusals } from "../i18n/refusals";
import { fieldName } from "./fields";

const rule = (p: Params) => explain({ code: p.rule, params: p });

refusals(
  {
    "against-the-book": (p) => `Not by the book (${p.section}): ${rule(p)} Turn on house rules to allow it.`,
    "small-field": (p) => `Only ${p.players} players.`,
    unattended: "No {judge} is needed after the start.",
    "judge-plays": "The {judge} plays too.",
    "box-mix": (p) => `Boosters each: ${p.boosters}; starters: ${p.starters}.`,
    "build-total": (p) => `A build total of ${p.total}.`,
    "build-minutes": (p) => `Army building lasts ${p.minutes} min.`,
    "pick-seconds": (p) => `A pick has ${p.seconds} s.`,
    "review-seconds": (p) => `A review lasts ${p.seconds} s.`,
    "automatic-pick": "A player who runs out of time gets an automatic pick.",
    "retired-set": (p) => `${isolate(p.set)} is a retired set.`,
    "swiss-rounds": (p) => `Swiss rounds: ${p.rounds}.`,
    finalists: (p) => `Players in the finals: ${p.finalists}.`,
    "untimed-rounds": (p) => `Untimed rounds, each due in ${p.hours} h.`,
    "round-minutes": (p) => `A round lasts ${p.minutes} min.`,
    "swapped-tiebreaks": "The first two tie-breaks are swapped.",
    "one-bye-each": "Nobody has the bye twice.",
    "unknown-game": "There is no such game.",
    "unknown-format": "This game has no such format.",
    "needs-dealt-boxes": "An online night needs generated boxes or a collection.",
    "out-of-range": (p) => `${fieldName(p.what)}: this must be between ${p.low} and ${p.high}.`,
    "setting-fixed": (p) => `${fieldName(p.setting)}: this can no longer be changed.`,
  },
  {
    "against-the-book": (p) =>
      `Nicht nach Turnierregeln (${p.section}): ${rule(p)} Schalte Hausregeln ein, um es zu erlauben.`,
    "small-field": (p) => `Nur ${p.players} Spieler.`,
    unattended: "Nach dem Start wird kein {judge} gebraucht.",
    "judge-plays": "Der {judge} spielt mit.",
    "box-mix": (p) => `${p.boosters} Booster und ${p.starters} Starter je Spieler.`,
    "build-total": (p) => `Armeen mit ${p.total} Punkten.`,
    "build-minutes": (p) => `Der Armeebau dauert ${p.minutes} min.`,
    "pick-seconds": (p) => `Ein Zug dauert ${p.seconds} s.`,
    "review-seconds": (p) => `Zum Ansehen bleiben ${p.seconds} s.`,
    "automatic-pick": "Wessen Zeit abläuft, für den wird automatisch gewählt.",
    "retired-set": (p) => `${isolate(p.set)} ist ein ausgemustertes Set.`,
    "swiss-rounds": (p) => `Runden im Schweizer System: ${p.rounds}.`,
    finalists: (p) => `Spieler in der Finalrunde: ${p.finalists}.`,
    "untimed-rounds": (p) => `Runden ohne Uhr, jede fällig nach ${p.hours} h.`,
    "round-minutes": (p) => `Eine Runde dauert ${p.minutes} min.`,
    "swapped-tiebreaks": "Die ersten beiden Feinwertungen sind vertauscht.",
    "one-bye-each": "Niemand bekommt zweimal ein Freilos.",
    "unknown-game": "Dieses Spiel gibt es nicht.",
    "unknown-format": "Dieses Format gibt es für dieses Spiel nicht.",
    "needs-dealt-boxes": "Ein Online-Abend braucht erzeugte Packungen oder eine Sammlung.",
    "out-of-range": (p) => `${fieldName(p.what)}: Das muss zwischen ${p.low} und ${p.high} liegen.`,
    "setting-fixed": (p) => `${fieldName(p.setting)}: Das lässt sich nicht mehr ändern.`,
  },
);
