// The games that an audit can be of: the built-in ones, and any game file.
import { h, select } from "../dom.js";
import { chooseFile, exampleFiles, textFile } from "../files.js";
import { linkOfSetup } from "../game/link.js";
import { bringSource, defineGame, OWN_GAME, titleOfRules } from "../game/own.js";
import { things } from "../keeper.js";
import { tr } from "../lang.js";
import { notifyError } from "../notices.js";
import { navigate } from "../shell.js";
import { gameAddress } from "./choices.js";

/** @typedef {import("../files.js").UserFile} UserFile */

const FILE = "file";

/** Goes to the audit of a game file. @param {UserFile} source UTF-8 @param {UserFile} [listing] */
export async function auditRules(source, listing) {
    await defineGame(source);
    const files = new Map([["game", source]]);
    const link = await linkOfSetup({ query: new URLSearchParams(), files });
    navigate(gameAddress(OWN_GAME, link), listing);
}

/** The same for one that the user brings, which is kept. @param {UserFile} file */
export async function bringRules(file) {
    try {
        await auditRules((await bringSource({ ...file, kind: "game" })).source);
    } catch (error) {
        notifyError(error, file.name);
    }
}

/** @param {import("./form.js").Game[]} games @param {import("./form.js").Game} shown */
export async function gameList(games, shown) {
    const files = [...things("rules"), ...(await exampleFiles("games/"))];
    /** @param {string} id */
    const choose = async (id) => {
        list.value = shown.id;
        const rules = files[Number(id)];
        if (rules) {
            return auditRules(textFile(rules.name, rules.text));
        }
        const file = id === FILE && (await chooseFile());
        return file ? bringRules(file) : id !== FILE && navigate(gameAddress(id));
    };
    const titles = games.map(({ id, title }) => ({ id, label: title }));
    /** @type {HTMLSelectElement} */
    const list = select(titles, shown.id, choose, { name: "game" });
    const options = files.map(({ name, text }, i) =>
        h("option", { value: i }, titleOfRules(text) || name || tr("A game")),
    );
    const another = h("option", { value: FILE }, tr("From a file…"));
    list.append(h("optgroup", { label: tr("Game files") }, options, another));
    return list;
}
