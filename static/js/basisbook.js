// Basisbook's cells, for other pages. basisbook.d.ts documents the calls.
import { browserIsAble, needsNewerBrowser } from "./assets.js";
import { createEngine } from "./engine.js";
import { copyOf, keepSpares } from "./spares.js";

const engine = createEngine(import.meta.url);

/**
 * Describes a matrix, and adds its numbers to lists.
 * @param {string} name
 * @param {import("../basisbook").Matrix} matrix
 * @param {ArrayLike<number>[]} lists
 */
function sendMatrix(name, matrix, lists) {
  const { rows, columns, sampleRate } = matrix;
  if (![rows, columns].every((size) => Number.isInteger(size) && size > 0) || !matrix.values) {
    throw new TypeError(`input \`${name}\` must be a File, or a matrix: {rows, columns, values} with at least one row and column`);
  }
  if (sampleRate && !(Number.isFinite(sampleRate) && sampleRate > 0)) {
    throw new RangeError(`${name}.sampleRate must be a number of rows per second, not ${JSON.stringify(sampleRate)}`);
  }
  /**
   * @template {ArrayLike<unknown>} T
   * @param {string} field
   * @param {T} list
   * @param {number} length
   */
  const checked = (field, list, length) => {
    if (list.length === length) return list;
    throw new RangeError(`input \`${name}\` is ${rows} x ${columns}, so \`${field}\` needs ${length} items, not ${list.length}`);
  };
  /** @type {(field: "values" | "imag" | "times", length: number) => number | undefined} */
  const numbers = (field, length) => {
    const list = matrix[field];
    if (!list) return undefined;
    checked(field, list, length);
    const where = `${name}.${field}`;
    return lists.push(ArrayBuffer.isView(list) ? list : Float64Array.from(list, (x, i) => toNumber(x, where, i))) - 1;
  };
  return {
    name,
    rows,
    columns,
    values: numbers("values", rows * columns),
    imag: numbers("imag", rows * columns),
    times: numbers("times", rows),
    rowNames: !numbered.has(matrix) && matrix.rowNames ? checked("rowNames", matrix.rowNames, rows).map(String) : undefined,
    columnNames: matrix.columnNames && checked("columnNames", matrix.columnNames, columns).map(String),
    sampleRate,
    single: matrix.values instanceof Float32Array,
  };
}

/**
 * A gap in a plain array is a missing value, never a zero.
 * @param {unknown} x
 * @param {string} where
 * @param {number} index
 */
function toNumber(x, where, index) {
  if (typeof x === "number") return x;
  if (x === null || x === undefined) return Number.NaN;
  throw new TypeError(`${where}[${index}] is not a number`);
}

/** Result tables whose rows have no names of their own. */
const numbered = new WeakSet();

/**
 * @param {any} description
 * @param {ArrayBuffer[]} parts
 * @returns {import("../basisbook").Table}
 */
function receiveTable(description, parts) {
  const table = { ...description };
  for (const field of ["values", "imag", "times"]) {
    if (field in table) table[field] = new Float64Array(parts[table[field]]);
  }
  if (!table.rowNames) {
    // Millions of strings would cost more than the analysis, so they are made on first use.
    /** @type {string[] | undefined} */
    let names;
    numbered.add(table);
    Object.defineProperty(table, "rowNames", {
      enumerable: true,
      get: () => (names ??= Array.from({ length: table.rows }, (_, i) => String(i + 1))),
      set(given) {
        names = given;
        numbered.delete(table);
      },
    });
  }
  return table;
}

/** @param {import("../basisbook").Setting} value */
function settingText(value) {
  if (!Array.isArray(value)) return String(value);
  if (value.some(Array.isArray)) return value.join(";");
  return value.map((item) => (typeof item === "string" ? `"${item.replaceAll('"', '""')}"` : item)).join(",");
}

/** @type {typeof import("../basisbook").run} */
export async function run(kind, inputs = {}, settings = {}, { onProgress, signal } = {}) {
  if (!browserIsAble()) throw new Error(needsNewerBrowser);
  signal?.throwIfAborted();
  /** @type {{kind: string, settings: Record<string, string>, tables: object[], files: string[]}} */
  const call = { kind, settings: {}, tables: [], files: [] };
  /** @type {File[]} */
  const files = [];
  /** @type {ArrayLike<number>[]} */
  const lists = [];
  for (const [name, value] of Object.entries(settings)) {
    if (value !== undefined) call.settings[name] = settingText(value);
  }
  for (const [name, input] of Object.entries(inputs)) {
    if (input === undefined || input === null) continue;
    if (typeof input === "string") {
      if (name === "data") throw new TypeError("input `data` must be a File or a matrix, not a path or text: use new File([text], name)");
      call.settings[name] = input;
    } else if (input instanceof Blob || Array.isArray(input) || input instanceof FileList) {
      for (const file of input instanceof Blob ? [input] : input) {
        if (!(file instanceof Blob)) throw new TypeError(`input \`${name}\` must be a File, a list of them, or {rows, columns, values}`);
        files.push(file instanceof File ? file : new File([file], name));
        call.files.push(name);
      }
    } else call.tables.push(sendMatrix(name, input, lists));
  }
  const report = (/** @type {Message} */ event) => onProgress?.({ stage: event.stage ?? "", fraction: event.fraction ?? 0 });
  engine.announce(lists.map((list) => 8 * list.length));
  const parts = lists.map((list) => copyOf(list).buffer);
  const reply = await engine.task({ parts, files, task: "script", text: JSON.stringify(call) }, report, signal);
  if (reply.error) throw new Error(reply.error);
  keepSpares(reply.attached ?? []);
  const { tables, summary } = JSON.parse(reply.text ?? "");
  return {
    tables: Object.fromEntries(tables.map((/** @type {any} */ table) => [table.name, receiveTable(table, reply.parts ?? [])])),
    findings: summary.findings,
    summary,
  };
}

/** @type {typeof import("../basisbook").load} */
export const load = engine.warm;

/** @type {typeof import("../basisbook").configure} */
export function configure({ workers }) {
  if (!Number.isInteger(workers) || workers < 1) throw new RangeError("workers must be a whole number of at least 1");
  engine.setWorkers(workers);
}

/** @type {typeof import("../basisbook").memory} */
export const memory = engine.memory;
