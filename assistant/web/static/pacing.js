// The last verdict of a round, its scoring and what follows all arrive at once. Each gets its moment first.

const VERDICT_MS = 3200;
const RESULT_MS = 3800;

export class Pacing {
  #moments = [];
  #timer;
  #before = null;
  #redraw;

  constructor(redraw) {
    this.#redraw = redraw;
  }

  /** "verdict", "result", or nothing when the page shows the present. */
  get moment() {
    return this.#moments[0]?.name;
  }

  follow(game) {
    const { result, drawing } = game;
    const before = this.#before;
    this.#before = game;
    if (!result || game.shown_clue || game.stage === "drawing" || drawing?.region) return this.#play([]);
    if (!before || before.result?.round === result.round) return;
    const verdict = { name: "verdict", ms: VERDICT_MS };
    this.#play([result.drawings.length > 0 && verdict, result.moves.length > 0 && { name: "result", ms: RESULT_MS }].filter(Boolean));
  }

  #play(moments) {
    clearTimeout(this.#timer);
    this.#moments = moments;
    if (moments.length === 0) return;
    this.#timer = setTimeout(() => {
      this.#play(moments.slice(1));
      this.#redraw();
    }, moments[0].ms);
  }
}
