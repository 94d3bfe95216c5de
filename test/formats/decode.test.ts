import { expect, test } from "vitest";
import { createDecoder } from "../../src/formats/decode.ts";
import { decodeText } from "../../src/library/formats.ts";
import { LINE, PUZZLE, results } from "./samples.ts";

const TEXT = "Grille n° 1\r\n53…7·...\r\n";
const little = Buffer.from(TEXT, "utf16le");
const big = Buffer.from(little).swap16();
const marked = (mark, bytes) => Buffer.concat([Buffer.from(mark), bytes]);

const ENCODINGS = [
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", marked([0xef, 0xbb, 0xbf], Buffer.from(TEXT))],
  ["UTF-16LE with a mark", marked([0xff, 0xfe], little)],
  ["UTF-16BE with a mark", marked([0xfe, 0xff], big)],
];

test.each(ENCODINGS)("%s is decoded", (_, bytes) => {
  expect(decodeText(bytes)).toEqual({ text: TEXT });
});

test.each(ENCODINGS)("%s is decoded a byte at a time", (_, bytes) => {
  const decode = createDecoder(bytes);
  const text = [...bytes].map((byte) => decode(Uint8Array.of(byte))).join("") + decode();
  expect(text).toBe(TEXT);
});

test.each([
  ["PK\x03\x04\x14\0", ".xlsx"],
  ["\xd0\xcf\x11\xe0\xa1\xb1", ".xls "],
  ["%PDF-1.7", "PDF"],
  ["\x89PNG\r\n\x1a\n", "picture"],
  ["\xff\xd8\xff\xe0", "picture"],
  ["RIFF\x01\x02\0\0WEBP", "picture"],
  ["\x1f\x8b\x08\0", "compressed"],
  ["\x7fELF\x02\x01\x01\0\0\0\0\0", "not a text file"],
])("a file that starts %j is refused by name", (start, name) => {
  expect(decodeText(Buffer.from(start, "latin1"))).toEqual({ refusal: expect.stringContaining(name) });
});

test("a stray byte spoils only its own place", () => {
  const bytes = Buffer.concat([Buffer.from("Gr\xf6\xdfe\n", "latin1"), Buffer.from(LINE.replaceAll(".", "·"))]);
  expect(results(decodeText(bytes).text)).toMatchObject([{ puzzle: PUZZLE, title: "Gr\ufffd\ufffde" }]);
});

test.each([
  ["above a grid", `\xc9nigme n\xb05 \x96 tr\xe8s dur\r\n${LINE.replace(/.{9}/g, "$&\r\n")}`],
  ["after a line", `${LINE} # \xc9t\xe9`],
  ["in a table", `name,puzzle\r\nCaf\xe9,${LINE}\r\n`],
])("a Windows-1252 title %s does not hide its puzzle", (_, file) => {
  expect(results(decodeText(Buffer.from(file, "latin1")).text)).toMatchObject([{ puzzle: PUZZLE }]);
});

test("a file in another encoding is refused with the remedy", () => {
  const { text } = decodeText(Buffer.from(LINE.replaceAll(".", "·"), "latin1"));
  expect(results(text).at(-1).fault.message).toContain("save it as UTF-8");
  expect(decodeText(little).refusal).toContain("save it as UTF-8");
});

test("no bytes are no text", () => {
  expect(decodeText(new Uint8Array())).toEqual({ text: "" });
});

test("takes the ArrayBuffer that a browser gives for a file", () => {
  expect(decodeText(Uint8Array.of(0x31, 0x2e).buffer)).toEqual({ text: "1." });
});
