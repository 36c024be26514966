// The screen of a BASIC program: its picture and its text, on a canvas.
import { h } from "../dom.js";

/**
 * See src/basic/prompt/screen_json.h.
 * @typedef {object} Frame
 * @property {number} columns
 * @property {number} rows
 * @property {number} width
 * @property {number} height
 * @property {number} row
 * @property {number} column
 * @property {number[]} palette
 * @property {{ink: number, paper: number, text: string}[][]} text
 * @property {number[]} [pixels]
 */

const [WIDTH, HEIGHT] = [1280, 960];
/** Fonts leave gaps round these, so they are drawn: left, top, width and height, in cells.
 * @type {Record<string, number[]>} */
const BLOCKS = {
    "█": [0, 0, 1, 1],
    "▀": [0, 0, 1, 0.5],
    "▄": [0, 0.5, 1, 0.5],
    "▌": [0, 0, 0.5, 1],
    "▐": [0.5, 0, 0.5, 1],
};

/** @param {number} colour */
const css = (colour) => "#" + colour.toString(16).padStart(6, "0");

/** @param {HTMLCanvasElement} canvas */
const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

export class Display {
    /** Its content is the screen's text, for those who cannot see it. */
    canvas = h("canvas", { id: "basic-canvas", width: WIDTH, height: HEIGHT });
    element = h("div", { id: "basic-display", hidden: true }, this.canvas);
    #picture = h("canvas");
    /** @type {Frame | undefined} */
    #frame;
    /** @type {number[]} */
    #pixels = [];
    /** The reply being typed. @type {string | null} */
    #reply = null;
    #isDue = false;

    /** @param {Frame} frame */
    show(frame) {
        this.#frame = frame;
        this.#pixels = frame.pixels ?? this.#pixels;
        this.element.hidden = false;
        this.element.classList.toggle("wide", frame.width === 0 && frame.columns > 40);
        this.#drawSoon();
    }

    /** @param {string | null} reply null unless one is wanted */
    setReply(reply) {
        if (reply !== this.#reply) {
            this.#reply = reply;
            this.#drawSoon();
        }
    }

    #drawSoon() {
        if (!this.#isDue) {
            this.#isDue = true;
            requestAnimationFrame(() => {
                this.#isDue = false;
                return this.#frame && this.#draw(this.#frame);
            });
        }
    }

    /** @param {Frame} frame */
    #drawPicture({ width, height, palette }) {
        const image = new ImageData(width, height);
        const dots = new Uint32Array(image.data.buffer);
        const bytes = palette.flatMap((colour) => [colour >> 16, colour >> 8, colour, 255]);
        const colours = new Uint32Array(Uint8Array.from(bytes).buffer);
        for (let i = 0, at = 0; i < this.#pixels.length; i += 2) {
            dots.fill(colours[this.#pixels[i]], at, (at += this.#pixels[i + 1]));
        }
        Object.assign(this.#picture, { width, height });
        penOf(this.#picture).putImageData(image, 0, 0);
        const pen = penOf(this.canvas);
        pen.imageSmoothingEnabled = false;
        pen.drawImage(this.#picture, 0, 0, WIDTH, HEIGHT);
    }

    /** @param {Frame} frame */
    #draw(frame) {
        const pen = penOf(this.canvas);
        pen.resetTransform();
        if (frame.width > 0) {
            this.#drawPicture(frame);
        }
        // From here on, a cell is ten by ten.
        pen.scale(WIDTH / frame.columns / 10, HEIGHT / frame.rows / 10);
        pen.font = `bold 9px ${getComputedStyle(this.canvas).fontFamily}`;
        const stretch = 10 / pen.measureText("M").width;
        /** @param {string} text @param {number} column @param {number} row */
        const write = (text, column, row) => {
            pen.save();
            pen.translate(10 * column, 10 * row);
            for (const letter of text) {
                const [left, top, width, height] = (BLOCKS[letter] ?? []).map((part) => 10 * part);
                if (width) {
                    pen.fillRect(left, top, width, height);
                } else if (letter !== " ") {
                    pen.scale(stretch, 1);
                    pen.fillText(letter, 0, 8, 10 / stretch);
                    pen.scale(1 / stretch, 1);
                }
                pen.translate(10, 0);
            }
            pen.restore();
        };
        frame.text.forEach((runs, row) => {
            let column = 0;
            for (const { ink, paper, text } of runs) {
                const length = [...text].length;
                if (frame.width === 0) {
                    pen.fillStyle = css(frame.palette[paper]);
                    pen.fillRect(10 * column, 10 * row, 10 * length + 1, 11);
                }
                pen.fillStyle = css(frame.palette[ink]);
                write(text, column, row);
                column += length;
            }
        });
        if (this.#reply !== null) {
            pen.fillStyle = "#ffffff";
            write(this.#reply + "_", frame.column, frame.row);
        }
        const rows = frame.text.map((runs) => runs.map((run) => run.text).join(""));
        this.canvas.textContent = rows.map((row) => row.trimEnd()).join("\n");
    }
}
