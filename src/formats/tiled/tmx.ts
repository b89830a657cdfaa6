import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { messageOf } from '../../options/maze-error.ts';
import { damaged } from './schema.ts';

const LAYER_TYPES: Record<string, string> = { layer: 'tilelayer', objectgroup: 'objectgroup', group: 'group' };

function childrenOf(parent: XmlElement, ...names: string[]): XmlElement[] {
  return parent.children.filter((child) => child instanceof XmlElement).filter(({ name }) => names.includes(name));
}

/** An element's attributes and custom properties. A property of several lines is the text of its element. */
function fieldsOf(element: XmlElement): object {
  const properties = childrenOf(element, 'properties')
    .flatMap((list) => childrenOf(list, 'property'))
    .map(({ attributes, text }) => ({ value: text, ...attributes }));
  return { ...element.attributes, properties };
}

function dataOf(element: XmlElement, encoded: boolean): string | number[] {
  return encoded ? element.text : childrenOf(element, 'tile').map(({ attributes }) => Number(attributes.gid ?? 0));
}

function tilesOf(data: XmlElement): object {
  const encoded = 'encoding' in data.attributes;
  const chunks = childrenOf(data, 'chunk').map((chunk) => ({ ...chunk.attributes, data: dataOf(chunk, encoded) }));
  const empty =
    chunks.length === 0 && data.children.every((child) => !(child instanceof XmlElement)) && !data.text.trim();
  return { ...data.attributes, ...(chunks.length > 0 || empty ? { chunks } : { data: dataOf(data, encoded) }) };
}

function layersOf(parent: XmlElement): object[] {
  return childrenOf(parent, ...Object.keys(LAYER_TYPES)).map((layer) => ({
    ...fieldsOf(layer),
    ...childrenOf(layer, 'data').map(tilesOf)[0],
    type: LAYER_TYPES[layer.name],
    objects: childrenOf(layer, 'object').map(fieldsOf),
    layers: layersOf(layer),
  }));
}

/** A TMX file in the shape of Tiled's JSON, unchecked. */
export function tmxToJson(text: string): unknown {
  try {
    const { root } = parseXml(text);
    if (!root) return undefined;
    const tilesets = childrenOf(root, 'tileset').map((set) => ({
      ...set.attributes,
      tiles: childrenOf(set, 'tile').map(fieldsOf),
    }));
    return { ...fieldsOf(root), tilesets, layers: layersOf(root) };
  } catch (cause) {
    return damaged(`it is not valid XML (${messageOf(cause).split('\n')[0]})`, cause);
  }
}
