import type { Template } from '@formwork/schemas';

const composition = `apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: database
spec:
  compositeTypeRef:
    apiVersion: platform.example.com/v1 # FILL IN: the group and version of your XRD
    kind: Database # FILL IN: the kind that it defines
  mode: Pipeline
  pipeline:
    - step: compose
      functionRef:
        name: function-database # FILL IN: the Function that composes a resource named instance
    - step: report-status
      functionRef:
        name: function-status-transformer
      input:
        apiVersion: function-status-transformer.fn.crossplane.io/v1beta1
        kind: StatusTransformation
        # The first hook to set a condition wins, so the catch-all comes last.
        statusConditionHooks:
          - matchers:
              - resources:
                  # The name in the composition, as a regular expression.
                  - name: ^instance$
                conditions:
                  - type: Synced
                    status: "False"
                    reason: ReconcileError
                    message: "create failed: (?P<Error>.+)"
            setConditions:
              - condition:
                  type: DatabaseReady
                  status: "False"
                  reason: FailedToCreate
                  message: "The database could not be created: {{ .Error }}"
            createEvents:
              - event:
                  type: Warning
                  reason: FailedToCreate
                  message: "{{ .Error }}"
          - matchers:
              - resources:
                  - name: ^instance$
                conditions:
                  - type: Synced
                    status: "True"
                  - type: Ready
                    status: "True"
            setConditions:
              - condition:
                  type: DatabaseReady
                  status: "True"
                  reason: Available
          - matchers:
              # A type alone always matches.
              - includeCompositeAsResource: true
                conditions:
                  - type: Ready
            setConditions:
              - condition:
                  type: DatabaseReady
                  status: Unknown
                  reason: Waiting
`;

const templates: readonly Template[] = [
  {
    id: 'composition-status',
    pack: 'crossplane',
    title: 'Composition that reports status',
    about: "Shows a composed resource's errors on its composite, with a StatusTransformation step.",
    fileName: 'composition.yaml',
    yaml: composition,
  },
];

export default templates;
