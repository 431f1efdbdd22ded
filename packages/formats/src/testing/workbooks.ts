import { strToU8, zipSync } from "fflate";

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** The number formats of the styles 1, 2, … A number is a built-in format. */
export const STYLES = { date: 1, dateTime: 2, chineseDate: 3, threeDigits: 4, prefixed: 5, minutes: 6 };
const FORMATS = [14, "yyyy\\-mm\\-dd hh:mm", 31, "000", "&quot;T&quot;0000", "0&quot; mins&quot;"];

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** A string, a number, null, `{ value, style }` or `{ xml }` for what follows the cell's address. */
function cellXml(cell, position, row) {
  if (cell === null) return "";
  const start = `<c r="${String.fromCharCode(65 + position)}${row}"`;
  if (typeof cell === "string")
    return `${start} t="inlineStr"><is><t xml:space="preserve">${escaped(cell)}</t></is></c>`;
  if (typeof cell === "number") return `${start}><v>${cell}</v></c>`;
  return cell.xml ? `${start}${cell.xml}</c>` : `${start} s="${cell.style ?? 0}"><v>${cell.value}</v></c>`;
}

export function rowsXml(rows) {
  return rows
    .map(
      (cells, index) => `<row r="${index + 1}">${cells.map((cell, at) => cellXml(cell, at, index + 1)).join("")}</row>`,
    )
    .join("");
}

/** A workbook written part by part. Each sheet is its rows, or the XML of them. */
export function workbook(sheets, { date1904 = "", strings = "", merges = [], hidden = [] } = {}) {
  const names = Object.keys(sheets);
  const link = (id, type, target) => `<Relationship Id="${id}" Type="${LINKS}/${type}" Target="${target}"/>`;
  const formatId = (format, index) => (typeof format === "number" ? format : 164 + index);
  const parts = {
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${LINKS}"><workbookPr date1904="${date1904 || 0}"/><sheets>${names
      .map(
        (name, at) =>
          `<sheet name="${name}" sheetId="${at + 1}" state="${hidden.includes(name) ? "hidden" : "visible"}" r:id="s${at}"/>`,
      )
      .join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names
      .map((_, at) => link(`s${at}`, "worksheet", `worksheets/sheet${at}.xml`))
      .join(
        "",
      )}${link("a", "styles", "/xl/styles.xml")}${link("b", "sharedStrings", "sharedStrings.xml")}</Relationships>`,
    "xl/sharedStrings.xml": `<sst ${MAIN}>${strings}</sst>`,
    "xl/styles.xml": `<styleSheet ${MAIN}><numFmts>${FORMATS.map((format, at) =>
      typeof format === "number" ? "" : `<numFmt numFmtId="${formatId(format, at)}" formatCode="${format}"/>`,
    ).join("")}</numFmts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf numFmtId="0"/>${FORMATS.map(
      (format, at) => `<xf numFmtId="${formatId(format, at)}"/>`,
    ).join("")}</cellXfs></styleSheet>`,
  };
  for (const [at, name] of names.entries()) {
    const rows = typeof sheets[name] === "string" ? sheets[name] : rowsXml(sheets[name]);
    const merged = merges.map((range) => `<mergeCell ref="${range}"/>`).join("");
    parts[`xl/worksheets/sheet${at}.xml`] =
      `<worksheet ${MAIN}><sheetData>${rows}</sheetData><mergeCells>${merged}</mergeCells></worksheet>`;
  }
  return zipped(parts);
}

export function zipped(files) {
  const entries = Object.entries(files).map(([name, content]) => [
    name,
    typeof content === "string" ? strToU8(content) : content,
  ]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level: 1 }));
}
