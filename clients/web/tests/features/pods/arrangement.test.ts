import assert from "node:assert/strict";
import { test } from "node:test";
import { signal } from "@preact/signals";
import { Arrangement, QUIET_MS } from "../../../src/features/pods/arrangement";
import { Picker } from "../../../src/features/pods/picker";
import { Supply } from "../../../src/features/pods/supply";
import { viewOf } from "../../support/views";

const PIECES = {
  Stoat: { kind: "mech", points: 90, factions: ["Red"], speed: 12 },
  Ox: { kind: "mech", points: 160, factions: ["Blue"], speed: 6 },
  Jäger: { kind: "infantry", points: 20, factions: ["Red"], number: "A017" },
  Scout: { kind: "infantry", points: 9, factions: ["Blue"] },
  Fog: { kind: "planetary-condition", points: 0 },
};

/** Ann's screen, at a table of one box. Its units are called u1, u2 and so on. */
function tableOf(t, ...names) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const view = viewOf({ event: { figure_kinds: ["mech", "infantry"] }, "pod/1": { seats: ["ann", "ben"] } });
  let [boxes, units, turn] = [0, 0, 1];
  const box = (...contents) => {
    const pieces = contents.map((name) => ({ id: `u${++units}`, key: name, name, ...PIECES[name] }));
    return {
      [`box/${++boxes}`]: { owner: "ben", laid: boxes, after_turn: turn - 1, units: pieces.map(({ id }) => id) },
      ...Object.fromEntries(pieces.map((piece) => [`unit/${piece.id}`, { pieces: [piece] }])),
    };
  };
  const turnOf = (player) => ({ "turn/1": { player, number: ++turn } });
  view.patch({ ...box(...names), "turn/1": { player: "ben", number: turn } });
  const supply = new Supply(view, "1", "ann");
  const cards = new Arrangement(supply, (piece, stat) => piece[stat]);
  const sent = [];
  const picker = new Picker({ view, you: "ann", act: async (c) => sent.push(c) }, "ann", cards, signal(false));
  for (const each of [cards, picker]) t.after(each.follow());
  const tile = ({ key, pieces }) => pieces[0].name.repeat(supply.freeCopies(key).length) || "_";
  return {
    view,
    cards,
    picker,
    sent,
    box,
    turnOf,
    pick: (unit, player = "ben") => ({ [`pick/${unit}`]: { player, turn } }),
    quiet: () => t.mock.timers.tick(QUIET_MS),
    /** The tiles in order. A stack repeats its name, and a gap is "_". */
    shown: () =>
      [...cards.layout.value.sections.flatMap(({ stacks }) => stacks), ...cards.late.value].map(tile).join(" "),
  };
}

test("copies stack, and a taken unit leaves a gap that closes a moment later", (t) => {
  const { view, pick, shown, quiet } = tableOf(t, "Scout", "Fog", "Stoat", "Scout", "Ox");
  assert.equal(shown(), "Ox Stoat ScoutScout Fog");
  view.patch({ ...pick("u5"), ...pick("u1") });
  assert.equal(shown(), "_ Stoat Scout Fog");
  quiet();
  assert.equal(shown(), "Stoat Scout Fog");
});

test("somebody else's pick of a copy changes nothing that the other tiles read", (t) => {
  const { view, cards, picker, pick, quiet } = tableOf(t, "Scout", "Scout", "Ox", "Stoat");
  view.patch(pick("u4", "ann"));
  quiet();
  const ox = cards.layout.value.sections[0].stacks[0].key;
  const read = () => [picker.pool.value, cards.layout.value, cards.shelves.value, cards.supply.freeCopies(ox)];
  const before = read();
  view.patch(pick("u1"));
  quiet();
  for (const [i, value] of read().entries()) assert.equal(value, before[i]);
  view.patch(pick("u3", "ann"));
  assert.deepEqual(
    picker.pool.value.map(({ name }) => name),
    ["Ox", "Stoat"],
  );
});

test("new units come first until the player has had a turn with them", (t) => {
  const { view, box, turnOf, shown, quiet } = tableOf(t, "Ox", "Scout");
  view.patch({ ...box("Fog", "Scout"), ...turnOf("ann") });
  assert.equal(shown(), "ScoutScout Fog Ox");
  view.patch({ ...box("Jäger"), ...turnOf("ben") });
  quiet();
  assert.equal(shown(), "Jäger Ox ScoutScout Fog");
});

test("nothing moves while a finger is down or has just been lifted", (t) => {
  const { view, cards, box, pick, shown, quiet } = tableOf(t, "Ox", "Scout");
  cards.touch(true);
  view.patch({ ...pick("u1"), ...box("Stoat") });
  quiet();
  quiet();
  cards.touch(false);
  view.patch(box("Fog"));
  assert.equal(shown(), "_ Scout Stoat Fog");
  quiet();
  assert.equal(shown(), "Stoat Fog Scout");
});

test("nothing moves during the player's turn, unless they ask", (t) => {
  const { view, cards, box, pick, turnOf, shown, quiet } = tableOf(t, "Ox", "Scout");
  view.patch({ ...pick("u1"), ...turnOf("ann") });
  quiet();
  view.patch(box("Stoat"));
  quiet();
  assert.equal(shown(), "_ Scout Stoat");
  cards.show({});
  assert.equal(shown(), "Stoat Scout");
});

test("a pick that is undone comes back, and a box that is replaced leaves", (t) => {
  const { view, box, pick, shown, quiet } = tableOf(t, "Ox", "Scout");
  view.patch({ ...pick("u1"), ...box("Fog") });
  view.patch({ "pick/u1": null, "box/2": null, "unit/u3": null });
  quiet();
  assert.equal(shown(), "Ox Scout");
});

test("the table is filtered, searched and sorted", (t) => {
  const { cards, shown } = tableOf(t, ...Object.keys(PIECES));
  const plain = cards.filter.value;
  for (const [change, expected] of [
    [{ shelf: cards.shelves.value[1] }, "Jäger Scout"],
    [{ faction: "Red" }, "Stoat Jäger"],
    [{ typed: " JAG" }, "Jäger"],
    [{ typed: "blue mech" }, "Ox"],
    [{ typed: "017" }, "Jäger"],
    [{ typed: "160" }, "Ox"],
    [{ typed: "nothing" }, ""],
    [{ order: "cheapest" }, "Stoat Ox Scout Jäger Fog"],
    [{ order: "speed" }, "Stoat Ox Jäger Scout Fog"],
    [{ order: "name" }, "Ox Stoat Jäger Scout Fog"],
  ]) {
    cards.show({ ...plain, ...change });
    assert.equal(shown(), expected);
  }
});

test("a wish passes to a copy when somebody else takes the unit, and ends when the player does", (t) => {
  const { view, picker, sent, pick } = tableOf(t, "Scout", "Scout", "Scout");
  picker.wish(["u1"]);
  view.patch(pick("u1"));
  assert.deepEqual(
    sent.map(({ units }) => units),
    [["u1"], ["u2"]],
  );
  view.patch(pick("u2", "ann"));
  assert.deepEqual(picker.wishes.value, []);
});
