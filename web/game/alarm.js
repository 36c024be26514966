// While a clock runs, the screen stays awake and the tab's title shows the time. Its end is
// signalled by sound, vibration and the title.

const [BEEPS, BEEP_S, BEEP_HZ, LOUDNESS] = [6, 0.18, 880, 0.2];

export class Alarm {
    #wasTicking = false;
    #title = document.title;
    /** @type {AudioContext | undefined} */
    #audio;
    /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
    #lock;

    /** @param {import("../shell.js").Visit} visit */
    constructor({ signal }) {
        // A browser lets a page sound only if it has prepared for that during a press.
        const rouse = () => (this.#audio ??= new AudioContext()).resume();
        addEventListener("click", rouse, { signal });
        addEventListener("keydown", rouse, { signal });
        // The browser drops the lock of a hidden tab.
        document.addEventListener("visibilitychange", () => this.#stayAwake(this.#wasTicking), {
            signal,
        });
        signal.addEventListener("abort", () => {
            this.#stayAwake(false);
            this.#audio?.close();
        });
    }

    /** @param {import("./types.js").Frame} frame */
    update({ isTicking, isOver, verdict, panels }) {
        if (isTicking !== this.#wasTicking) {
            this.#stayAwake(isTicking);
            if (isOver) {
                this.#ring();
            }
        }
        this.#wasTicking = isTicking;
        const faces = panels.filter(({ kind }) => kind === "digits");
        const time = faces.map(({ text }) => text.replace(/[.][0-9]$/, "")).join(" | ");
        const news = isOver && verdict ? "⏰ " + verdict : isTicking && time;
        document.title = news ? news + " · " + this.#title : this.#title;
    }

    /** @param {boolean} isWanted */
    #stayAwake(isWanted) {
        this.#lock?.then((lock) => lock?.release());
        this.#lock =
            isWanted && !document.hidden
                ? navigator.wakeLock?.request("screen").catch(() => undefined)
                : undefined;
    }

    #ring() {
        const audio = this.#audio;
        if (!audio) {
            return;
        }
        navigator.vibrate?.(Array(2 * BEEPS - 1).fill(1000 * BEEP_S));
        const volume = new GainNode(audio, { gain: LOUDNESS });
        volume.connect(audio.destination);
        for (let i = 0; i < BEEPS; i++) {
            const tone = new OscillatorNode(audio, { type: "square", frequency: BEEP_HZ });
            tone.connect(volume);
            tone.start(audio.currentTime + 2 * i * BEEP_S);
            tone.stop(audio.currentTime + (2 * i + 1) * BEEP_S);
        }
    }
}
