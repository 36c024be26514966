// One game's page: what it was started with, and the ways to start another.
import { button, fill, h } from "../dom.js";
import { Refusal, Stopped } from "../engine.js";
import { textFile } from "../files.js";
import { findThing, keep } from "../keeper.js";
import { tr } from "../lang.js";
import { describeError, notify, notifyError } from "../notices.js";
import { navigate } from "../shell.js";
import { Alarm } from "./alarm.js";
import { lastGame } from "./catalogue.js";
import { screenCommands } from "./commands.js";
import {
    bringData,
    dataKind,
    dataParam,
    drawReading,
    editData,
    isSheet,
    readData,
} from "./data.js";
import {
    exampleLabel,
    hasExample,
    usesExample,
    WITH_EXAMPLE,
    withExample,
    withoutExample,
} from "./example.js";
import { command } from "./desk.js";
import { handleKey } from "./keys.js";
import {
    address,
    linkOfSetup,
    missingEntries,
    missingFiles,
    randomSeed,
    setupOfLink,
} from "./link.js";
import { patch } from "./patch.js";
import { Screen } from "./screen.js";
import { Session } from "./session.js";
import { openSetup, setupArguments } from "./setup.js";
import { presentTime, Settings } from "./tools.js";

/** @typedef {import("../shell.js").Visit} Visit */
/** @typedef {import("../files.js").UserFile} UserFile */
/** @typedef {import("./types.js").Game} Game */
/** @typedef {import("./link.js").Setup} Setup */

/** @param {Visit} visit @param {Screen} screen @param {Record<string, () => unknown>} commands */
function listen({ root, signal }, screen, commands) {
    root.addEventListener("click", ({ target }) => {
        const key = target instanceof Element ? target.closest("button") : null;
        if (key?.dataset.move) {
            screen.session.send(key.dataset.move);
        } else if (key?.dataset.command) {
            commands[key.dataset.command]();
        }
    });
    addEventListener("keydown", (event) => handleKey(screen, event) && event.preventDefault(), {
        signal,
    });
    addEventListener("resize", () => screen.fit(), { signal });
}

/** The game that a visit with no link goes on with. The user's own file, or an exam's mark, stays
 * in view even when the game is over. @param {Game} game */
function linkToResume(game) {
    const last = lastGame(game.id);
    return last && (last.isUnderWay || last.dataName || dataKind(game) === "ticket")
        ? last.link
        : "";
}

export class Table {
    /** @type {Setup} */
    #setup = { query: new URLSearchParams(), files: new Map() };
    #visit;
    #game;
    #session;
    #screen;
    /** @type {Settings | undefined} */
    #settings;

    /** @param {Visit} visit @param {Game} game */
    constructor(visit, game) {
        const given = new URLSearchParams(visit.query);
        given.delete("thing");
        this.#visit = visit;
        this.#game = game;
        this.#session = new Session(visit, game, String(given) || linkToResume(game));
        this.#screen = new Screen(visit.root, game, this.#session);
        const commands = {
            again: () => this.#again(),
            new: () => this.#change(),
            example: () => this.#switchExample(),
        };
        listen(visit, this.#screen, { ...screenCommands(game, this.#screen), ...commands });
        if (game.kind === "tool") {
            const alarm = new Alarm(visit);
            this.#settings = new Settings(game, this.#screen, (values) => this.#adjust(values));
            this.#screen.onDrawn = (frame) => {
                alarm.update(frame);
                // A stray touch must not wipe a clock that has been started.
                this.#screen.settings.disabled = frame.isTicking && game.id !== "clock";
            };
        }
    }

    async open() {
        const [visit, { kept }] = [this.#visit, this.#session];
        if (this.#game.data) {
            this.#listenForData();
        }
        await (kept && this.#resume(kept).catch(notifyError));
        if (!this.#session.frame) {
            await this.#followLink().catch((error) =>
                error instanceof Stopped ? undefined : this.#change(describeError(error)),
            );
        }
        const thing = findThing(visit.query.get("thing") ?? "");
        if (thing) {
            await this.#takeText(textFile(thing.name || tr("Typed text"), thing.text));
        } else if (visit.file) {
            await visit.onDrop?.(visit.file);
        }
    }

    /** @param {import("../keeper.js").Version} kept */
    async #resume(kept) {
        const session = this.#session;
        this.#visit.setAddress(address(this.#game, session.link));
        this.#setup = await setupOfLink(session.link);
        await session.resume(kept);
        const { data } = await session.ask("setup");
        if (data) {
            this.#setup.files.set("data", textFile(session.dataName || tr("Typed text"), data));
        }
        // A link of version 1 left the file out.
        if (data && !session.link.includes("name.data=")) {
            const about = { name: session.dataName, facts: { game: this.#game.id } };
            keep(dataKind(this.#game), data, about);
            session.relink(await linkOfSetup(this.#setup));
            this.#visit.setAddress(address(this.#game, session.link));
        }
        await this.#showOwn();
    }

    async #followLink() {
        const { link } = this.#session;
        const names = missingFiles(link).join(", ");
        this.#setup = await setupOfLink(link);
        if (names) {
            throw new Refusal(tr("the link does not hold {names}: choose it here", { names }));
        }
        if (hasExample(this.#game) && this.#setup.query.has(WITH_EXAMPLE)) {
            this.#setup.query.delete(WITH_EXAMPLE);
            this.#setup = await withExample(this.#game, this.#setup);
        }
        const { query, files } = this.#setup;
        query.set("seed", query.get("seed") ?? randomSeed());
        const data = files.get("data");
        if (data) {
            files.set("data", await bringData(this.#game, this.#setup.query, data));
        }
        await this.#start(this.#setup, "start", files.size > Number(files.has("game")));
    }

    /** @param {Setup} setup @param {"start" | "again"} verb */
    async #start(setup, verb, isOwn = true) {
        await this.#begin(setup, verb, isOwn);
        await this.#showOwn();
    }

    /** A tool's settings have changed. @param {string[][]} values */
    #adjust(values) {
        const query = new URLSearchParams(this.#setup.query);
        values.forEach(([key, value]) => query.set(key, value));
        return this.#begin({ ...this.#setup, query }, "again", false);
    }

    /** @param {Setup} setup @param {"start" | "again"} verb @param {boolean} isOwn */
    async #begin(setup, verb, isOwn) {
        // Playing again inherits the listings that came in a save, which no link holds.
        const query = new URLSearchParams(await linkOfSetup(setup));
        for (const [key, name] of verb === "again" ? missingEntries(this.#session.link) : []) {
            query.set(key, name);
        }
        const [link, dataName] = [String(query), setup.files.get("data")?.name ?? ""];
        const timed = presentTime(this.#game, setup.query);
        const args = setupArguments(this.#game, { ...setup, query: timed.query });
        await this.#session.begin(verb, args, { link, dataName, isOwn });
        for (const line of timed.lines) {
            await this.#session.prepare(line);
        }
        this.#setup = setup;
        this.#visit.setAddress(address(this.#game, link));
    }

    #again() {
        this.#setup.query.set("seed", randomSeed());
        return this.#start(this.#setup, "again", this.#game.kind !== "tool");
    }

    async #switchExample() {
        const setup = usesExample(this.#setup)
            ? withoutExample(this.#setup)
            : await withExample(this.#game, this.#setup);
        await this.#start(setup, "start");
        scrollTo(0, 0);
    }

    async #change(problem = "") {
        const start = (/** @type {Setup} */ setup) => this.#start(setup, "start");
        const dialog = await openSetup(this.#game, this.#setup, start, problem);
        if (this.#visit.signal.aborted) {
            dialog.close();
        }
    }

    /** Says what the user's file was read as, or how to bring one. */
    async #showOwn() {
        const [game, file] = [this.#game, this.#setup.files.get("data")];
        await this.#settings?.show(Boolean(file));
        if (hasExample(game)) {
            const label = exampleLabel(game, this.#setup, this.#session.frame?.seats.length ?? 1);
            patch(this.#screen.offers, [command("example", label)]);
        }
        if (game.data) {
            const edit = async () => this.#startOn(await editData(game, this.#setup.query, file));
            const isNames = dataKind(game) === "round-robin";
            const unset = isNames ? tr("Give the names…") : tr("Paste or type…");
            const label = file || dataKind(game) === "course" ? tr("Edit…") : unset;
            const reading =
                file &&
                (await readData(game, this.#setup.query, file.bytes).catch(() => undefined));
            fill(
                this.#screen.own,
                h(
                    "p",
                    { class: "muted" },
                    file?.name ?? (!isNames && tr("Play on a file of your own: drop it here.")),
                ),
                reading ? drawReading(reading) : [],
                button(label, edit, { id: "data-edit" }),
            );
        }
        const source = this.#setup.files.get("game");
        if (source && game.chapter === "strategy") {
            const open = () => navigate("#/design", source);
            fill(this.#screen.own, button(tr("Rules file, graph and worksheet"), open));
        }
    }

    /** @param {UserFile | null} file UTF-8 that the game can take */
    async #startOn(file) {
        if (file && !this.#visit.signal.aborted) {
            const query = new URLSearchParams(this.#setup.query);
            query.delete(dataParam(this.#game)?.id ?? "");
            query.set("seed", randomSeed());
            await this.#start(
                { query, files: new Map(this.#setup.files).set("data", file) },
                "start",
            );
            const { account } = await readData(this.#game, this.#setup.query, file.bytes);
            notify([file.name, account?.text].filter(Boolean).join(": "));
        }
    }

    /** A text that the game refuses opens to be mended. @param {UserFile} file */
    async #takeText(file) {
        const game = this.#game;
        await this.#startOn(
            await bringData(game, this.#setup.query, file).catch(() =>
                editData(game, this.#setup.query, file),
            ),
        );
    }

    #listenForData() {
        const [visit, game] = [this.#visit, this.#game];
        /** @param {ClipboardEvent} event */
        const onPaste = ({ target, clipboardData }) => {
            const text = clipboardData?.getData("text") ?? "";
            if (text.trim() && !(target instanceof Element && target.closest("input, dialog"))) {
                return this.#takeText(textFile(tr("Pasted text"), text));
            }
        };
        addEventListener("paste", onPaste, { signal: visit.signal });
        // A table of whole numbers can look like a listing's codes.
        visit.takes = dataKind(game) === "matrix" ? ["matrix", "listing"] : [dataKind(game)];
        visit.onDrop = (file) =>
            this.#takeFile(file).catch((error) => notifyError(error, file.name));
    }

    /** @param {UserFile} file */
    async #takeFile(file) {
        if (file.game && file.game !== this.#game.id) {
            return navigate("#/play/" + file.game, file);
        }
        try {
            await this.#startOn(await bringData(this.#game, this.#setup.query, file));
        } catch (error) {
            if (file.kind !== "listing" || isSheet(file) || !(error instanceof Refusal)) {
                throw error;
            }
            navigate("#/calc", file);
        }
    }
}
