// Prints a CustomResourceDefinition for HTTPRoute, with the schema that a library has taken from the Gateway API's own.
const { HTTPRoute } = require("@kubernetes-models/gateway-api/gateway.networking.k8s.io/v1");
const validation = require("@kubernetes-models/validate");

// The library shows a schema only to its validator.
const schemas = new Map();
validation.register = (id, schema) => schemas.set(id, schema);
validation.validate = () => {};
new HTTPRoute({}).validate();

const group = "gateway.networking.k8s.io";
const { spec } = schemas.get(`${group}.v1.HTTPRoute`).properties;
const openAPIV3Schema = { type: "object", properties: { spec }, required: ["spec"] };

console.log(
  JSON.stringify({
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `httproutes.${group}`, annotations: { "api-approved.kubernetes.io": "unapproved, for a check" } },
    spec: {
      group,
      scope: "Namespaced",
      names: { kind: "HTTPRoute", plural: "httproutes" },
      versions: [{ name: "v1", served: true, storage: true, schema: { openAPIV3Schema } }],
    },
  }),
);
