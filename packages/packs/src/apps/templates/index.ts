import type { Answers, Question, Template } from '@formwork/schemas';
import { ingressClassQuestion } from '../../kit/questions.ts';
import { text } from '../../kit/yaml-text.ts';
import { appLabel, deployment, heading, listening, podTemplate } from './parts.ts';
import {
  folderQuestion,
  gatewayClassQuestion,
  imageQuestion,
  nameQuestion,
  portQuestion,
  publicHostQuestion,
  scheduleQuestion,
} from './questions.ts';
import { webByGateway, webByIngress } from './web.ts';

function scheduledJob(answers: Answers): string[] {
  const cronJob = `${heading('batch/v1', 'CronJob', answers)}
spec:
  schedule: ${text(answers.schedule)}
  timeZone: Etc/UTC
  # A run is skipped while the one before it goes on.
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 2
      # A run that hangs would hold up all later ones.
      activeDeadlineSeconds: 3600
${podTemplate(6, answers, { pod: 'restartPolicy: Never\n' })}
`;
  return [cronJob];
}

function statefulApp(answers: Answers): string[] {
  const container = `${listening('main', answers)}volumeMounts:
  - name: data
    mountPath: ${text(answers.folder)}
`;
  const statefulSet = `${heading('apps/v1', 'StatefulSet', answers)}
spec:
  replicas: 1
  serviceName: ${text(answers.name)}
  selector:
    matchLabels:
      ${appLabel(answers)}
${podTemplate(2, answers, { container })}
  # Each pod gets its own volume, which outlasts it. These cannot change once applied.
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 10Gi
`;
  const service = `${heading('v1', 'Service', answers)}
spec:
  # With no address of its own, it gives each pod a DNS name.
  clusterIP: None
  selector:
    ${appLabel(answers)}
  ports:
    - name: main
      port: ${Number(answers.port)}
      targetPort: main
`;
  return [statefulSet, service];
}

function asking(
  outline: Pick<Template, 'id' | 'title' | 'about'>,
  questions: readonly Question[],
  documentsFor: (answers: Answers) => string[],
): Template {
  const write = (answers: Answers) => ({ fileName: `${answers.name}.yaml`, yaml: documentsFor(answers).join('---\n') });
  const examples = Object.fromEntries(questions.map(({ id, initial, example }) => [id, initial ?? example ?? '']));
  return { ...outline, pack: 'apps', ...write(examples), asks: { questions, write } };
}

const webQuestions = [nameQuestion('shop'), imageQuestion, portQuestion, publicHostQuestion];

const templates: readonly Template[] = [
  asking(
    {
      id: 'web-ingress',
      title: 'Web app by Ingress',
      about: 'Pods, a Service and an Ingress, with TLS from cert-manager.',
    },
    [...webQuestions, ingressClassQuestion],
    webByIngress,
  ),
  asking(
    {
      id: 'web-gateway',
      title: 'Web app by Gateway',
      about: 'Pods, a Service, a Gateway and routes, with TLS from cert-manager.',
    },
    [...webQuestions, gatewayClassQuestion],
    webByGateway,
  ),
  asking(
    { id: 'worker', title: 'Worker', about: 'A process that keeps running and takes no traffic.' },
    [nameQuestion('mailer'), imageQuestion],
    (answers) => [deployment(answers, 1)],
  ),
  asking(
    { id: 'scheduled-job', title: 'Scheduled job', about: 'A task that runs at set times, one run at a time.' },
    [nameQuestion('nightly-report'), imageQuestion, scheduleQuestion],
    scheduledJob,
  ),
  asking(
    { id: 'stateful-app', title: 'Stateful app', about: 'Pods that each keep their name and their own volume.' },
    [nameQuestion('store'), imageQuestion, portQuestion, folderQuestion],
    statefulApp,
  ),
];

export default templates;
