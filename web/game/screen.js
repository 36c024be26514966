// The layout of a game, kept in step with its session.
import { fill, h } from "../dom.js";
import { tr } from "../lang.js";
import { Control } from "./control.js";
import {
    command,
    drawCandidate,
    drawCover,
    drawDrive,
    drawLog,
    drawMessages,
    drawMoves,
    drawStatus,
    drawTools,
} from "./desk.js";
import { FocusKeeper } from "./focus.js";
import { Forms } from "./forms.js";
import { glide } from "./glide.js";
import { drawPanels } from "./panels.js";
import { patch } from "./patch.js";
import { Spots } from "./spots.js";
import { guardTaps } from "./taps.js";

/** @typedef {import("./types.js").Frame} Frame */

const [GLIDE_MS, STAGE_PADDING_PX, STAGE_MIN_PX, WINDOW_MIN_PX] = [240, 10, 320, 200];
const CONTROLS_MIN_PX = 150;
const FRESH_STARTS = ["start", "again", "restart"];
const narrow = matchMedia("(max-width: 820px)");

/** @param {string} classes */
const box = (classes) => h("div", { class: classes });

export class Screen {
    #places = {
        stage: box("stage sheet"),
        gauges: box("gauges"),
        notes: box("notes"),
        extras: box("extras sheet"),
        asides: box("asides sheet"),
    };
    #status = h("div", { class: "status", "aria-live": "polite" });
    #messages = h("div", { class: "messages", "aria-live": "polite" });
    #moves = box("moves row");
    #drive = box("drive row");
    #tools = box("tools row");
    #switches = box("switches");
    #log = box("scroller from-end");
    /** On a phone: the status, the picture and the messages, under which the controls scroll. */
    #view = box("view");
    #desk = box("desk sheet");
    /** For other ways to play this game. */
    offers = box("offers row");
    /** For a tool's settings. */
    settings = h("fieldset", { class: "settings sheet" });
    /** What the messages said when they were last brought into view. */
    #told = "";
    #cover = h("div", { class: "cover sheet", hidden: true, tabindex: -1 });
    #typed = box("typed");
    /** For what the user's own file was read as. */
    own = box("own");
    #moment = h("input", { type: "range", min: 0, "aria-label": tr("Replay"), hidden: true });
    #table = box("table-top");
    /** @type {Control[]} */
    #switchControls = [];
    /** The seat whose secrets may be shown. */
    #uncovered = -1;
    #room = { width: STAGE_MIN_PX, height: STAGE_MIN_PX };
    /** @type {(frame: Frame) => void} */
    onDrawn = () => {};
    #game;
    #isTool;
    #focus;
    /** The last frame drawn. @type {Frame | undefined} */
    #drawn;

    /**
     * @param {HTMLElement} root
     * @param {import("./types.js").Game} game
     * @param {import("./session.js").Session} session
     */
    constructor(root, game, session) {
        this.root = root;
        this.#game = game;
        this.#isTool = game.kind === "tool";
        this.session = session;
        this.spots = new Spots(session, root);
        this.forms = new Forms(session, this.#places.stage);
        this.#focus = new FocusKeeper(root, this.spots);
        this.#moment.oninput = () => {
            session.run(undefined);
            session.preview("show " + this.#moment.value);
        };
        this.#layOut();
        guardTaps(root, () => this.#isTool || Boolean(session.frame?.isStepped));
        session.measure = () => this.#measure();
        session.onBusy = (isBusy) => root.toggleAttribute("data-busy", isBusy);
        session.onChange = () => session.frame && this.#update(session.frame);
    }

    get isCovered() {
        return !this.#cover.hidden;
    }

    uncover() {
        this.#uncovered = this.session.frame?.viewer ?? -1;
        this.#focus.forget();
        this.session.onChange();
    }

    /** Draws again if the room for the picture has changed. */
    fit() {
        this.#arrange();
        this.#pin();
        const [before, now] = [this.#room, this.#measure()];
        if (this.session.frame && (now.width !== before.width || now.height !== before.height)) {
            this.session.preview("");
        }
    }

    #layOut() {
        const { stage, gauges, notes, extras, asides } = this.#places;
        const keys = [
            command("new", this.#isTool ? tr("More settings") : tr("New game"), { title: "N" }),
            command("rules", tr("Rules"), { title: "R", "aria-label": tr("Rules") }),
            command("more", "⋯", {
                "aria-label": tr("Save, link and more"),
                title: tr("Save, link and more"),
            }),
        ];
        const back = h("a", { href: "#/games", class: "back", "aria-label": tr("All games") }, "‹");
        const head = h("div", { class: "game-head" }, back, h("h1", {}, this.#game.title), keys);
        const { takesKeys } = this.#game;
        const controls = [
            takesKeys && this.#typed,
            this.#moves,
            this.forms.element,
            this.#moment,
            this.#drive,
            this.#tools,
        ];
        fill(this.#desk, controls, this.offers, notes, this.#switches);
        fill(this.#view, stage);
        const log = h(
            "details",
            { class: "log sheet", open: !narrow.matches },
            h("summary", {}, tr("Moves so far")),
            this.#log,
            !takesKeys && this.#typed,
        );
        fill(this.#typed, this.#typing());
        fill(
            this.#table,
            h("div", { class: "column" }, this.#view, extras),
            h("div", { class: "column" }, gauges, this.#desk, this.settings, asides, log, this.own),
        );
        fill(this.root, head, this.#cover, this.#table);
        this.#arrange();
    }

    /** The status and the messages stand by the picture on a phone, and else by the controls. */
    #arrange() {
        const isByPicture = this.#status.parentNode === this.#view;
        if (narrow.matches && !isByPicture) {
            this.#view.prepend(this.#status);
            this.#view.append(this.#messages);
        } else if (!narrow.matches && (isByPicture || !this.#status.parentNode)) {
            this.#desk.parentNode?.prepend(this.#status);
            this.#places.notes.before(this.#messages);
        }
    }

    /** The view stays at the top of a phone, if that leaves room to work the controls. */
    #pin() {
        const height = this.#view.offsetHeight;
        const isPinned = narrow.matches && height <= innerHeight - CONTROLS_MIN_PX;
        this.#view.classList.toggle("is-pinned", isPinned);
        this.root.style.setProperty("--pinned", (isPinned ? height : 0) + "px");
    }

    /** Brings what is new among the messages, and the end of a game, into view.
     * @param {Frame} frame @param {string} cause */
    #tell(frame, cause) {
        const isEnd = frame.isOver && frame.shown === frame.moveCount;
        const words = this.#messages.textContent + (isEnd ? frame.status : "");
        const isNew = words !== this.#told || (this.session.refusal && !cause);
        this.#told = words;
        if (isNew && words && !this.isCovered) {
            (isEnd ? this.#status : this.#messages).scrollIntoView({ block: "nearest" });
            this.#messages.scrollIntoView({ block: "nearest" });
        }
    }

    #typing() {
        const label = this.#game.takesKeys ? tr("Keys, such as 5 П1 С/П") : tr("Type a move");
        const entry = h("input", {
            placeholder: label,
            "aria-label": label,
            autocapitalize: "off",
            autocomplete: "off",
        });
        const onsubmit = async (/** @type {Event} */ event) => {
            event.preventDefault();
            await this.session.send(entry.value.trim());
            entry.value = this.session.refusal ? entry.value : "";
        };
        return h("form", { onsubmit }, entry);
    }

    #measure() {
        // A window passes through absurd sizes while it is hidden or captured.
        if (innerWidth < WINDOW_MIN_PX) {
            return this.#room;
        }
        const { stage } = this.#places;
        const width = (stage.clientWidth || this.root.clientWidth) - 2 * STAGE_PADDING_PX;
        const free =
            innerHeight - (stage.getBoundingClientRect().top + scrollY) - 4 * STAGE_PADDING_PX;
        const height = narrow.matches ? Math.min(1.05 * width, 0.5 * screen.height) : free;
        this.#room = { width, height: Math.round(Math.max(height, STAGE_MIN_PX)) };
        return this.#room;
    }

    /** @param {Frame} frame */
    #update(frame) {
        const cause = frame === this.#drawn ? "" : this.session.cause;
        this.#drawn = frame;
        if (FRESH_STARTS.includes(cause)) {
            this.#uncovered = -1;
        }
        const wasCovered = this.isCovered;
        this.#focus.through(() => this.#draw(frame), frame.isWaiting);
        if (this.isCovered && !wasCovered) {
            this.#forgetPerson();
        }
        if (cause === "hint") {
            this.#focus.followHint();
        }
        this.#pin();
        this.#tell(frame, cause);
        this.onDrawn(frame);
    }

    /** Leaves no trace of the last person. The field is made anew, as it has an undo of its own.
     * The focus rests beside the cover's button, where an Enter too many does nothing. */
    #forgetPerson() {
        this.#uncovered = -1;
        this.session.refusal = "";
        this.spots.forget();
        this.#focus.forget();
        fill(this.#typed, this.#typing());
        this.#cover.focus({ preventScroll: true });
    }

    /** @param {Frame} frame */
    #draw(frame) {
        const isCovered = frame.isPrivate && !frame.isOver && frame.viewer !== this.#uncovered;
        this.#cover.hidden = !isCovered;
        this.#table.classList.toggle("is-covered", isCovered);
        patch(this.#cover, isCovered ? drawCover(frame) : []);
        this.root.dataset.moves = String(frame.moveCount);
        this.root.dataset.state = frame.isOver ? "over" : frame.isWaiting ? "waiting" : "ready";
        const shown = isCovered ? { ...frame, panels: [], actions: [], forms: [], log: [] } : frame;
        this.spots.update(shown.actions);
        this.forms.update(shown);
        this.#drawPanels(shown);
        this.#drawDesk(shown);
        this.#drawSwitches(shown);
    }

    /** @param {Frame} frame */
    #drawPanels(frame) {
        const { stage, gauges } = this.#places;
        const drawn = drawPanels(frame.panels);
        this.spots.mark(Object.values(drawn).flat());
        const isFlowing = frame.isStepped && (frame.isWaiting || this.session.runner);
        const timing = isFlowing
            ? { duration: this.session.pauseMs, easing: "linear" }
            : { duration: GLIDE_MS, easing: "ease-out" };
        glide(this.#table, timing, () => {
            for (const [name, place] of Object.entries(this.#places)) {
                patch(place, drawn[/** @type {keyof typeof drawn} */ (name)]);
            }
        });
        stage.classList.toggle("can-point", frame.canPoint);
        const anchor = frame.hasGaugeStrip || narrow.matches ? this.#view : this.#status;
        if (anchor.nextSibling !== gauges) {
            anchor.after(gauges);
        }
    }

    /** @param {Frame} frame */
    #drawDesk(frame) {
        patch(this.#status, drawStatus(frame, this.#isTool));
        patch(this.#messages, drawMessages(frame, this.session));
        // The buttons stay, idle, while a machine moves, so that what is under them does not jump.
        if (frame.isWaiting) {
            this.#moves.querySelectorAll("button").forEach((key) => (key.disabled = true));
        } else {
            const { candidate } = this.spots;
            patch(
                this.#moves,
                candidate ? drawCandidate(candidate) : drawMoves(frame, this.#isTool),
            );
        }
        patch(this.#drive, drawDrive(frame, this.session, this.#isTool));
        patch(this.#tools, drawTools(frame, this.#isTool));
        patch(this.#log, drawLog(frame));
        this.#moment.hidden = !(frame.isOver && frame.moveCount) && frame.shown === frame.moveCount;
        this.#moment.max = String(frame.moveCount);
        if (!this.#moment.matches(":active")) {
            this.#moment.value = String(frame.shown);
        }
    }

    /** @param {Frame} frame */
    #drawSwitches({ switches }) {
        switches.forEach((field, i) => {
            if (!this.#switchControls[i]) {
                const send = () =>
                    this.session.preview(["view", field.id, control.value].join(" "));
                /** @type {Control} */
                const control = new Control(field, send, true);
                this.#switchControls[i] = control;
                this.#switches.append(control.element);
            } else if (this.session.cause !== "view") {
                this.#switchControls[i].set(field.value);
            }
        });
    }
}
