# What the API does not say about kinds. The order here is the order in the navigation tree.
#
# kind           Kind, or Kind.group
# section, label Its place and name in the tree. Without a label, the plural of the kind.
# stage          A plan writes lower stages first, and deletes them last. The default is 4.
# fixed          Fields that cannot change after creation,
# changeable     except for these,
# fixedOnceSet   and these, which can be set once.
# recreate       When a changed fixed field deletes and creates the object: always, or when replaced.
# whole          Maps that a manifest gives whole: keys that it leaves out go, whoever set them.
# keptOnReplace  The binding, which `replaced` keeps unless it is given. Finalizers are always kept.
# clusterWritten What controllers write. Manifests, clones and undo leave it out, and `replaced` keeps it;
# onlyIfSet      but only in an object that has these fields,
# unlessSet      and none of these.
# columns        By the server's name: a shorter `name`, the kind that a cell `links` to, `shown`,
#                and a `rank` that moves it left (below 0) or right.

# Volumes come first in a plan, so that a switch to Retain is in force before anything else happens.
- kind: PersistentVolume
  section: storage
  label: Volumes
  stage: 0
  fixed: [spec]
  changeable:
    - spec.accessModes
    - spec.capacity
    - spec.claimRef
    - spec.mountOptions
    - spec.persistentVolumeReclaimPolicy
    - spec.storageClassName
    - spec.volumeAttributesClassName
  fixedOnceSet: [spec.nodeAffinity, spec.csi.controllerExpandSecretRef]
  recreate: replaced
  keptOnReplace: [spec.claimRef]
  clusterWritten: ['metadata.annotations[pv.kubernetes.io/bound-by-controller]']
  columns:
    Name: {rank: -5}
    Capacity: {rank: -4}
    Status: {rank: -3}
    Claim: {rank: -2, links: PersistentVolumeClaim}
    StorageClass: {rank: -1, name: Class, links: StorageClass.storage.k8s.io}
    Access Modes: {name: Access}
    Reclaim Policy: {name: Reclaim}
    VolumeAttributesClass: {shown: false, links: VolumeAttributesClass.storage.k8s.io}
    Reason: {shown: false}
- kind: PersistentVolumeClaim
  section: storage
  label: Claims
  stage: 3
  fixed: [spec]
  changeable: [spec.resources.requests, spec.volumeAttributesClassName]
  fixedOnceSet: [spec.volumeName, spec.storageClassName]
  keptOnReplace:
    - spec.volumeName
    - spec.storageClassName
    - metadata.annotations[volume.kubernetes.io/selected-node]
  clusterWritten:
    - metadata.annotations[pv.kubernetes.io/bind-completed]
    - metadata.annotations[pv.kubernetes.io/bound-by-controller]
    - metadata.annotations[volume.kubernetes.io/storage-provisioner]
    - metadata.annotations[volume.beta.kubernetes.io/storage-provisioner]
  columns:
    Volume: {links: PersistentVolume, rank: 1}
    Mounted By: {name: Mounted by}
    Age: {rank: 2}
    StorageClass: {name: Class, links: StorageClass.storage.k8s.io}
    Access Modes: {name: Access}
    VolumeAttributesClass: {shown: false, links: VolumeAttributesClass.storage.k8s.io}
- kind: StorageClass.storage.k8s.io
  section: storage
  label: Classes
  stage: 1
  fixed: [provisioner, parameters, reclaimPolicy, volumeBindingMode]
  recreate: always
  whole: [parameters]
  columns:
    ReclaimPolicy: {name: Reclaim}
    VolumeBindingMode: {name: Binding}
    AllowVolumeExpansion: {name: Expandable}
- {kind: VolumeSnapshot.snapshot.storage.k8s.io, section: storage, label: Snapshots, fixed: [spec.source],
   columns: {SourcePVC: {links: PersistentVolumeClaim},
             SnapshotContent: {links: VolumeSnapshotContent.snapshot.storage.k8s.io},
             SnapshotClass: {links: VolumeSnapshotClass.snapshot.storage.k8s.io}}}
- {kind: VolumeSnapshotContent.snapshot.storage.k8s.io, section: storage, label: Snapshot contents, stage: 0,
   fixed: [spec.source]}
- {kind: VolumeSnapshotClass.snapshot.storage.k8s.io, section: storage, label: Snapshot classes}
- {kind: VolumeAttributesClass.storage.k8s.io, section: storage, label: Attributes classes, stage: 1,
   fixed: [driverName, parameters]}
- {kind: VolumeAttachment.storage.k8s.io, section: storage, label: Attachments, fixed: [spec],
   columns: {PV: {links: PersistentVolume}, Node: {links: Node}}}
- {kind: CSIDriver.storage.k8s.io, section: storage, label: CSI drivers, stage: 1,
   fixed: [spec.attachRequired, spec.volumeLifecycleModes]}
- {kind: CSINode.storage.k8s.io, section: storage, label: CSI nodes}
- {kind: CSIStorageCapacity.storage.k8s.io, section: storage, label: CSI capacities}

- kind: Pod
  section: workloads
  fixed: [spec]
  changeable: [spec.containers, spec.initContainers, spec.activeDeadlineSeconds, spec.tolerations,
               spec.terminationGracePeriodSeconds, spec.schedulingGates, spec.nodeSelector, spec.affinity]
  columns: {Node: {links: Node, shown: true}}
- {kind: Deployment.apps, section: workloads, fixed: [spec.selector],
   clusterWritten: ['metadata.annotations[deployment.kubernetes.io/revision]']}
- {kind: StatefulSet.apps, section: workloads,
   fixed: [spec.selector, spec.serviceName, spec.podManagementPolicy, spec.volumeClaimTemplates]}
- {kind: DaemonSet.apps, section: workloads, fixed: [spec.selector],
   clusterWritten: ['metadata.annotations[deprecated.daemonset.template.generation]']}
- kind: Job.batch
  section: workloads
  fixed: [spec.selector, spec.completionMode, spec.template.spec.containers]
  unlessSet: [spec.manualSelector]
  clusterWritten:
    - spec.selector
    - metadata.labels.job-name
    - metadata.labels[batch.kubernetes.io/job-name]
    - metadata.labels.controller-uid
    - metadata.labels[batch.kubernetes.io/controller-uid]
    - spec.template.metadata.labels.controller-uid
    - spec.template.metadata.labels.job-name
    - spec.template.metadata.labels[batch.kubernetes.io/controller-uid]
    - spec.template.metadata.labels[batch.kubernetes.io/job-name]
- {kind: CronJob.batch, section: workloads}
- {kind: ReplicaSet.apps, section: workloads, fixed: [spec.selector]}
- {kind: HorizontalPodAutoscaler.autoscaling, section: workloads, label: Autoscalers}
- {kind: PodDisruptionBudget.policy, section: workloads, label: Disruption budgets}
- {kind: ReplicationController, section: workloads}
- {kind: ControllerRevision.apps, section: workloads}
- {kind: PodTemplate, section: workloads}

- {kind: Service, section: network, stage: 3}
- {kind: Ingress.networking.k8s.io, section: network, columns: {Class: {links: IngressClass.networking.k8s.io}}}
- {kind: IngressClass.networking.k8s.io, section: network, stage: 1, fixed: [spec.controller]}
- {kind: NetworkPolicy.networking.k8s.io, section: network}
- {kind: EndpointSlice.discovery.k8s.io, section: network, fixed: [addressType]}
- {kind: Endpoints, section: network}
- {kind: ServiceCIDR.networking.k8s.io, section: network, label: Service CIDRs}
- {kind: IPAddress.networking.k8s.io, section: network}

- {kind: ConfigMap, section: configuration, stage: 2}
- {kind: Secret, section: configuration, stage: 2, fixed: [type]}
- {kind: ResourceQuota, section: configuration, stage: 2}
- {kind: LimitRange, section: configuration, stage: 2}

- {kind: ServiceAccount, section: access, stage: 2}
- {kind: Role.rbac.authorization.k8s.io, section: access, stage: 2}
- {kind: RoleBinding.rbac.authorization.k8s.io, section: access, stage: 3, fixed: [roleRef]}
- {kind: ClusterRole.rbac.authorization.k8s.io, section: access, stage: 2, clusterWritten: [rules],
   onlyIfSet: [aggregationRule]}
- {kind: ClusterRoleBinding.rbac.authorization.k8s.io, section: access, stage: 3, fixed: [roleRef]}
- {kind: CertificateSigningRequest.certificates.k8s.io, section: access, label: Signing requests, fixed: [spec]}

- {kind: Node, section: cluster}
- {kind: Namespace, section: cluster, stage: 1}
- {kind: Event, section: cluster, columns: {Object: {links: '*'}, Last Seen: {name: Seen}}}
- {kind: CustomResourceDefinition.apiextensions.k8s.io, section: cluster, stage: 1, fixed: [spec.group, spec.scope]}
- {kind: PriorityClass.scheduling.k8s.io, section: cluster, stage: 1, fixed: [value, preemptionPolicy]}
- {kind: RuntimeClass.node.k8s.io, section: cluster, stage: 1, fixed: [handler]}
# These would refuse or reroute requests before the workloads behind them run.
- {kind: MutatingWebhookConfiguration.admissionregistration.k8s.io, section: cluster, label: Mutating webhooks, stage: 5}
- {kind: ValidatingWebhookConfiguration.admissionregistration.k8s.io, section: cluster, label: Validating webhooks,
   stage: 5}
- {kind: APIService.apiregistration.k8s.io, section: cluster, stage: 5}
