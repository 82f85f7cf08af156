// Generates a JSON Schema validator for the result of each request from the types in wasm/protocol/.
import { Ajv, type ValidateFunction } from 'ajv';
import {
  AnnotatedType,
  AnyType,
  createFormatter,
  createParser,
  createProgram,
  DEFAULT_CONFIG,
  SchemaGenerator,
  ts,
} from 'ts-json-schema-generator';

/** Checks, by type name, for the values that JSON Schema cannot describe or the generator cannot resolve. */
export type TypeGuards = Record<string, (value: unknown) => boolean>;

/** Returns one validator per request name. A validator rejects members that the type does not declare. */
export function createResultValidators(typeGuards: TypeGuards): Map<string, ValidateFunction> {
  const config = { ...DEFAULT_CONFIG, path: 'wasm/protocol/requests.ts', jsDoc: 'none', skipTypeCheck: true } as const;
  const program = createProgram({ ...config, tsconfig: 'tsconfig.json' });
  const parser = createParser(program, config, (chain) =>
    chain.addNodeParser({
      supportsNode: (node) => ts.isTypeReferenceNode(node) && Object.hasOwn(typeGuards, node.typeName.getText()),
      createType: (node) => new AnnotatedType(new AnyType(), { typeGuard: node.typeName.getText() }, false),
    }),
  );
  const { definitions } = new SchemaGenerator(program, parser, createFormatter(config), config).createSchema(
    'Requests',
  );

  const ajv = new Ajv({ strictTypes: false, strictTuples: false });
  ajv.addKeyword({ keyword: 'typeGuard', validate: (name, value) => typeGuards[name](value) });
  ajv.addSchema({ definitions }, 'protocol');
  return new Map(
    Object.keys(definitions.Requests.properties).map((name) => [
      name,
      ajv.compile({ $ref: `protocol#/definitions/Requests/properties/${name}/properties/result` }),
    ]),
  );
}
