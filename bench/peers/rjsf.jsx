// react-jsonschema-form at its quickest settings, doing the same job: a form, live validation and a YAML preview.
import Form from '@rjsf/core';
import validator from '@rjsf/validator-ajv8';
import { dump } from 'js-yaml';
import { useState } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

const NO_DEFAULTS = { emptyObjectFields: 'skipDefaults', arrayMinItems: { populate: 'never' } };
const OPTIONAL_CONTROLS = { 'ui:globalOptions': { enableOptionalDataFieldForType: ['object', 'array'] } };

function Designer({ schema, object }) {
  const [data, setData] = useState(object);
  return (
    <div style={{ display: 'grid', gridTemplateColumns: '1fr 1fr' }}>
      <Form
        schema={schema}
        uiSchema={OPTIONAL_CONTROLS}
        formData={data}
        validator={validator}
        liveValidate="onChange"
        experimental_defaultFormStateBehavior={NO_DEFAULTS}
        onChange={({ formData }) => setData(formData)}
      />
      <pre>{dump(data)}</pre>
    </div>
  );
}

window.showForm = (schema, object) => {
  const root = createRoot(document.getElementById('root'));
  flushSync(() => root.render(<Designer schema={schema} object={object} />));
};
