// The calculator's examples. For a Russian reader their words are replaced, and their steps kept.
import { language } from "../lang.js";

/** The title, the instructions, and the comments by address.
 * @type {Record<string, [string, string[], Record<string, string>]>} */
const RUSSIAN = {
    "examples/bachet.pmk": [
        "Игра Баше",
        [
            "Занесите наибольший ход в R8, а кучу — в R9. Наберите свой ход (или 0, чтобы начал",
            "калькулятор) и нажмите БП 50 С/П. Дальше набирайте свой ход и нажимайте С/П.",
            "В X — его ход, в Y — остаток. Если в X ноль, он выиграл, взяв Y.",
        ],
        {
            "03": "куча после хода соперника",
            "04": "вычитать k + 1, пока не станет меньше нуля",
            10: "прибавить обратно: остаток",
            14: "если остатка нет, взять одну и надеяться",
            24: "последняя спичка: показать 0, а ход — в Y",
            50: "здесь начинается новая партия",
        },
    ],
    "examples/collatz.pmk": [
        "Задача 3n + 1",
        [
            "Чётное число делят пополам, нечётное утраивают и прибавляют 1. Наберите первое число и",
            "нажмите В/О С/П. В X — число ходов до единицы, в Y — наибольшее число на пути.",
        ],
        {
            "00": "число",
            "01": "наибольшее пока",
            "03": "ходы",
            "09": "прибавляет 1 к R4",
            23: "половина",
        },
    ],
    "examples/factorial.pmk": [
        "Факториал",
        ["Наберите целое число от 1 до 69 и нажмите В/О С/П. На 70 вы увидите ЕГГОГ."],
        { "00": "счётчик" },
    ],
    "examples/factors.pmk": [
        "Простые множители",
        [
            "Наберите целое число меньше миллиона и нажмите В/О С/П: это наименьший простой множитель.",
            "Каждое С/П даёт следующий, а когда их больше нет — 0.",
        ],
        {
            "00": "что осталось разложить",
            "02": "пробный делитель",
            12: "указатель теряет дробную часть: у Б3-34 нет [x]",
            17: "остаток",
            26: "прибавляет 1 к R4",
        },
    ],
    "examples/lander.pmk": [
        "Посадка на Луну",
        [
            "Занесите скорость истечения (км/с) в RC, высоту (км) в R7, скорость (км/с, вниз — со",
            "знаком минус) в R8, сухую массу (кг) в R5 и топливо в R6.",
            "Перед шагом заносите его секунды в R0, а расход (кг/с) в R9. Первый шаг — БП 44 С/П,",
            "следующие — С/П. В X — скорость, в Y — высота.",
        ],
        {
            "00": "топливо, которое осталось бы",
            "07": "баки не дадут больше, чем в них есть",
            11: "сожжённое топливо",
            17: "скорость, которую оно даёт",
            24: "тяготение на этой высоте",
            31: "новая скорость",
            36: "новая высота",
            44: "здесь начинается новый полёт: радиус Луны",
            58: "тяготение у поверхности на квадрат радиуса",
        },
    ],
};

/** @param {string} text @param {(typeof RUSSIAN)[string]} words */
function reword(text, [title, instructions, comments]) {
    const about = instructions.map((line) => "# " + line + "\n").join("");
    return text
        .replace(/^# title: .*/m, "# title: " + title)
        .replace(/^# author: .*/m, "# author: Авторы eggog")
        .replace(/(^# (?![a-z]+: ).*\n)+/m, about)
        .replace(/^(..)( .*; ).*/gm, (line, step, code) =>
            step in comments ? step + code + comments[step] : line,
        );
}

/** Those in the folders of examples/ have pages of their own.
 * @param {{path: string, text: string}[]} files */
export function calculatorExamples(files) {
    return files
        .filter(({ path }) => path.split("/").length === 2)
        .map(({ path, text }) => ({
            path,
            text: language() === "ru" && path in RUSSIAN ? reword(text, RUSSIAN[path]) : text,
        }));
}
